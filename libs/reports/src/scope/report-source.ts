import { call, download } from '@tajir/api-client';
import {
  namedReportEndpoints,
  type Endpoint,
  type EndpointResponse,
  type NamedReportRequest,
  type ReportDefinition,
  type ReportPage,
} from '@tajir/contracts';
import type { ReportSource } from '@tajir/data-kit';
import type { GenericSchema } from 'valibot';
import type { ReportScope } from './report-scope';

type ReportCalls = Record<'merchant' | 'outlet' | 'outlets' | 'institution' | 'record', Endpoint>;
type Taking<Part extends string> = Omit<Endpoint, 'params' | 'query' | 'body' | 'idempotency'> &
  Record<Part, GenericSchema>;
type RowOf<Calls extends ReportCalls> = EndpointResponse<Calls['record']>;

const DOWNLOADS = {
  csv: namedReportEndpoints.exportReportAsCsv,
  xlsx: namedReportEndpoints.exportReportAsXlsx,
  pdf: namedReportEndpoints.exportReportAsPdf,
};

/** Downloads any named report within a scope. */
export function downloaderOf<Key extends string, Criteria>(
  { name }: ReportDefinition<Key>,
  scope: ReportScope,
): ReportSource<Key, never, Criteria>['download'] {
  const allMerchants = scope.merchantId === undefined;
  return (criteria, { format, ...layout }) => {
    const body: unknown = { report: name, ...criteria, ...scope, allMerchants, ...layout };
    return download(DOWNLOADS[format], { body: body as NamedReportRequest });
  };
}

/** The list, record and downloads of a report that has the usual calls, within one scope. */
export function reportSource<Key extends string, Calls extends ReportCalls, Criteria>(
  report: ReportDefinition<Key>,
  calls: Calls,
  scope: ReportScope,
): ReportSource<Key, RowOf<Calls>, Criteria> & {
  loadRecord: (id: string, signal: AbortSignal) => Promise<RowOf<Calls>>;
} {
  const { env, merchantId, outletId, outlets } = scope;
  const ofOutlets = outlets ? calls.outlets : calls.merchant;
  const ofMerchant = outletId ? calls.outlet : ofOutlets;
  const list = (merchantId ? ofMerchant : calls.institution) as Taking<'params' | 'body'>;
  const record = calls.record as Taking<'params' | 'query'>;

  // `reportCalls` gives every report's calls one shape, which their types cannot say in general.
  return {
    key: [report.name, scope],
    async loadPage(request, signal) {
      const input = { params: { env }, body: { ...request, ...scope } };
      const page: unknown = await call(list, input, { signal });
      return page as ReportPage<RowOf<Calls>>;
    },
    async loadRecord(id, signal) {
      const query = merchantId ? { merchantId } : { allMerchants: 'true' };
      const row: unknown = await call(record, { params: { id }, query }, { signal });
      return row as RowOf<Calls>;
    },
    download: downloaderOf(report, scope),
  };
}
