import {
  namedReportEndpoints as endpoints,
  type ExportFormat,
  type NamedReportRequest,
} from '@tajir/contracts';
import { route } from '../../platform/http/route';
import { downloadReport, type DownloadCall } from './serving/download-report';
import type { ServedReport } from './serving/served-report';
import { transactions } from './transactions/served-transactions';

type Requests = { [Request in NamedReportRequest as Request['report']]: Request };

const REPORTS: { [Name in keyof Requests]: ServedReport<Requests[Name], object> } = {
  transactions,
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
