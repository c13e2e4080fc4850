import type { Module } from '../../platform/module';
import { analyticsRoutes } from './analytics/routes';
import { auditLogRoutes } from './audit-log/routes';
import { authorizationRoutes } from './authorizations/routes';
import { dashboardRoutes } from './dashboard/routes';
import { directoryRoutes } from './directory/routes';
import { exceptionRoutes } from './exceptions/routes';
import { fuelRoutes } from './fuel/routes';
import { invoicingExportRoutes } from './invoicing/routes';
import { namedReportRoutes } from './named-reports';
import { payoutRoutes } from './payouts/routes';
import { statementRoutes } from './statements/routes';
import { shiftRoutes } from './shifts/routes';
import { transactionRoutes } from './transactions/routes';
import { walletRoutes } from './wallets/routes';

export const reportsModule: Module = {
  routes: [
    ...dashboardRoutes,
    ...transactionRoutes,
    ...authorizationRoutes,
    ...directoryRoutes,
    ...analyticsRoutes,
    ...payoutRoutes,
    ...statementRoutes,
    ...exceptionRoutes,
    ...walletRoutes,
    ...fuelRoutes,
    ...shiftRoutes,
    ...auditLogRoutes,
    ...namedReportRoutes,
    ...invoicingExportRoutes,
  ],
};

export { exportReport } from './export/export-report';
export { listingSource } from './export/listing-source';
export { findTransactions } from './transactions/find-transactions';
