import * as v from 'valibot';
import {
  amexTransactionsReport,
  ChainAuthorizationCriteria,
  chainAuthorizationsReport,
  GroupAuthorizationCriteria,
  groupAuthorizationsReport,
  GroupMerchantCriteria,
  groupMerchantsReport,
} from './analytics';
import { AuthorizationCriteria } from './authorization-endpoints';
import { authorizationsReport } from './authorizations';
import { defineEndpoint } from './endpoint';
import { ExceptionCriteria, exceptionsReport } from './exceptions';
import { FuelCriteria, fuelReport } from './fuel';
import { withDateRange } from './lists';
import { OutletCriteria, outletsReport } from './outlets';
import { PayoutCriteria, payoutsReport } from './payouts';
import type { ExportFormat } from './report';
import { namedReport } from './report-calls';
import { StatementCriteria, StatementsCriteria, TaxCriteria } from './statement-endpoints';
import { statementReport, statementsReport, taxReport } from './statements';
import { TerminalCriteria, terminalsReport } from './terminals';
import { TransactionCriteria } from './transaction-endpoints';
import { qrTransactionsReport, transactionsReport } from './transactions';
import { WalletEntryCriteria } from './wallet-endpoints';
import { walletEntriesReport } from './wallets';

/** Names a report and its filter. Rows and markup are never taken from the caller. */
export const NamedReportRequest = withDateRange(
  v.variant('report', [
    namedReport(transactionsReport, TransactionCriteria),
    namedReport(payoutsReport, PayoutCriteria),
    namedReport(statementsReport, StatementsCriteria),
    namedReport(statementReport, StatementCriteria),
    namedReport(taxReport, TaxCriteria),
    namedReport(qrTransactionsReport, TransactionCriteria),
    namedReport(amexTransactionsReport, TransactionCriteria),
    namedReport(authorizationsReport, AuthorizationCriteria),
    namedReport(groupAuthorizationsReport, GroupAuthorizationCriteria),
    namedReport(chainAuthorizationsReport, ChainAuthorizationCriteria),
    namedReport(groupMerchantsReport, GroupMerchantCriteria),
    namedReport(outletsReport, OutletCriteria),
    namedReport(terminalsReport, TerminalCriteria),
    namedReport(walletEntriesReport, WalletEntryCriteria),
    namedReport(exceptionsReport, ExceptionCriteria),
    namedReport(fuelReport, FuelCriteria),
  ]),
);
export type NamedReportRequest = v.InferOutput<typeof NamedReportRequest>;

/** The report's own permission is checked too. */
const downloadAs = (format: ExportFormat) =>
  defineEndpoint({
    summary: `Download a named report as ${format.toUpperCase()}`,
    method: 'POST',
    base: 'general',
    path: `/report/${format}`,
    permission: 'transactions:export',
    isDashboardCall: true,
    body: NamedReportRequest,
    response: 'file',
  });

export const namedReportEndpoints = {
  exportReportAsCsv: downloadAs('csv'),
  exportReportAsXlsx: downloadAs('xlsx'),
  exportReportAsPdf: downloadAs('pdf'),
};
