import type { Module } from '../../platform/module';

export const invoicingModule: Module = {
  routes: [],
};
