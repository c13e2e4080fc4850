import type { Module } from '../../platform/module';
import { transactionRoutes } from './transactions/routes';

export const reportsModule: Module = { routes: transactionRoutes };
