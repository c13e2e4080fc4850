import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { withDateRange } from './lists';
import type { ExportFormat } from './report';
import { namedReport } from './report-calls';
import { TransactionCriteria } from './transaction-endpoints';
import { transactionsReport } from './transactions';

/** Names a report and its filter. Rows and markup are never taken from the caller. */
export const NamedReportRequest = withDateRange(
  v.variant('report', [namedReport(transactionsReport, TransactionCriteria)]),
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
