import {
  namedReportEndpoints as endpoints,
  type ExportFormat,
  type NamedReportRequest,
} from '@tajir/contracts';
import { route } from '../../platform/http/route';
import {
  amexTransactions,
  chainAuthorizations,
  groupAuthorizations,
  groupMerchants,
} from './analytics/served-analytics';
import { authorizations } from './authorizations/served-authorizations';
import { outlets } from './directory/served-outlets';
import { terminals } from './directory/served-terminals';
import { exceptions } from './exceptions/served-exceptions';
import { fuel } from './fuel/served-fuel';
import { payouts } from './payouts/served-payouts';
import { downloadReport, type DownloadCall } from './serving/download-report';
import type { ServedReport } from './serving/served-report';
import { statements, tax } from './statements/served-months';
import { statement } from './statements/served-statement';
import { qrTransactions } from './transactions/qr-transactions';
import { transactions } from './transactions/served-transactions';
import { walletEntries } from './wallets/served-wallet-entries';

type Requests = { [Request in NamedReportRequest as Request['report']]: Request };

const REPORTS: { [Name in keyof Requests]: ServedReport<Requests[Name], object> } = {
  transactions,
  payouts,
  statements,
  statement,
  tax,
  qrTransactions,
  amexTransactions,
  authorizations,
  groupAuthorizations,
  chainAuthorizations,
  groupMerchants,
  outlets,
  terminals,
  walletEntries,
  exceptions,
  fuel,
};

function download<Name extends keyof Requests>(
  call: DownloadCall<Requests[Name] & { report: Name }>,
  format: ExportFormat,
) {
  const name: Name = call.body.report;
  return downloadReport<Requests[Name]>(REPORTS[name], call, format);
}

export const namedReportRoutes = [
  route(endpoints.exportReportAsCsv, (call) => download(call, 'csv')),
  route(endpoints.exportReportAsXlsx, (call) => download(call, 'xlsx')),
  route(endpoints.exportReportAsPdf, (call) => download(call, 'pdf')),
];
