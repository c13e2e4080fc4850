import { accountEndpoints } from './accounts';
import { analyticsEndpoints } from './analytics';
import { reviewEndpoints } from './application-review';
import { applicationEndpoints } from './applications';
import { contractRateEndpoints } from './contract-rates';
import { auditEndpoints } from './audit';
import { authorizationEndpoints } from './authorization-endpoints';
import { bulkEndpoints } from './bulk-import-endpoints';
import { customerEndpoints } from './customers';
import { dashboardEndpoints } from './dashboard';
import { demoEndpoints } from './demo';
import type { Endpoint } from './endpoint';
import { fuelEndpoints } from './fuel';
import { exceptionEndpoints } from './exceptions';
import { importMappingEndpoints } from './import-mapping';
import { importEndpoints } from './import-endpoints';
import { institutionSettingsEndpoints } from './institution-settings';
import { institutionEndpoints } from './institutions';
import { setupEndpoints } from './invoicing-setup';
import { legalEndpoints } from './legal';
import { managerEndpoints } from './managers';
import { merchantEndpoints } from './merchants';
import { merchantRecordEndpoints } from './merchant-record-endpoints';
import { namedReportEndpoints } from './named-reports';
import { notificationEndpoints } from './notifications';
import { orderEndpoints } from './order-endpoints';
import { outletEndpoints } from './outlets';
import { ownAccountEndpoints } from './own-account';
import { documentEndpoints, payerEndpoints } from './payer';
import { linkEndpoints } from './payment-link-endpoints';
import { payoutEndpoints } from './payouts';
import { productEndpoints } from './products';
import { refundEndpoints } from './refunds';
import { requestEndpoints } from './request-endpoints';
import { sandboxEndpoints } from './sandbox';
import { searchEndpoints } from './search';
import { sessionEndpoints } from './sessions';
import { shiftEndpoints } from './shift-close';
import { statementEndpoints } from './statement-endpoints';
import { systemEndpoints } from './system';
import { teamEndpoints } from './team';
import { terminalEndpoints } from './terminals';
import { transactionEndpoints } from './transaction-endpoints';
import { userEndpoints } from './users';
import { walletEndpoints } from './wallet-endpoints';
import { worklistEndpoints } from './worklist';

/** Every endpoint, by name. Browser code imports a single group, so that it loads only that. */
export const endpointTable = {
  ...systemEndpoints,
  ...institutionEndpoints,
  ...institutionSettingsEndpoints,
  ...sessionEndpoints,
  ...accountEndpoints,
  ...ownAccountEndpoints,
  ...userEndpoints,
  ...managerEndpoints,
  ...teamEndpoints,
  ...merchantEndpoints,
  ...merchantRecordEndpoints,
  ...applicationEndpoints,
  ...reviewEndpoints,
  ...legalEndpoints,
  ...contractRateEndpoints,
  ...bulkEndpoints,
  ...importEndpoints,
  ...importMappingEndpoints,
  ...dashboardEndpoints,
  ...worklistEndpoints,
  ...searchEndpoints,
  ...transactionEndpoints,
  ...authorizationEndpoints,
  ...outletEndpoints,
  ...terminalEndpoints,
  ...analyticsEndpoints,
  ...payoutEndpoints,
  ...statementEndpoints,
  ...walletEndpoints,
  ...fuelEndpoints,
  ...shiftEndpoints,
  ...exceptionEndpoints,
  ...namedReportEndpoints,
  ...customerEndpoints,
  ...productEndpoints,
  ...orderEndpoints,
  ...linkEndpoints,
  ...refundEndpoints,
  ...requestEndpoints,
  ...payerEndpoints,
  ...documentEndpoints,
  ...notificationEndpoints,
  ...auditEndpoints,
  ...setupEndpoints,
  ...demoEndpoints,
  ...sandboxEndpoints,
} satisfies Record<string, Endpoint>;
