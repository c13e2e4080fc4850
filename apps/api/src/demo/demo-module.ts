import type { Module } from '../platform/module';

export const demoModule: Module = { routes: [] };
