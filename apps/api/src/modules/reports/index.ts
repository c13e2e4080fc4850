import type { Module } from '../../platform/module';
import { dashboardRoutes } from './dashboard/routes';
import { invoicingExportRoutes } from './invoicing/routes';
import { namedReportRoutes } from './named-reports';
import { transactionRoutes } from './transactions/routes';

export const reportsModule: Module = {
  routes: [
    ...dashboardRoutes,
    ...transactionRoutes,
    ...namedReportRoutes,
    ...invoicingExportRoutes,
  ],
};
