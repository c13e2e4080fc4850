import type { Module } from '../../platform/module';
import { invoicingExportRoutes } from './invoicing/routes';
import { namedReportRoutes } from './named-reports';
import { transactionRoutes } from './transactions/routes';

export const reportsModule: Module = {
  routes: [...transactionRoutes, ...namedReportRoutes, ...invoicingExportRoutes],
};
