import type { Endpoint, ReportPage } from '@tajir/contracts';
import type { PageRequest } from '../../../platform/database/keyset';
import type { Route } from '../../../platform/http/route';
import { requestedScope, visibleScope, type ScopeRequest } from '../../merchants';
import type { Asking, Call, ServedRecords, ServedReport } from './served-report';

interface ListCall<Criteria, Kind> extends Call {
  body: Criteria & ScopeRequest & PageRequest;
  query: { type: Kind | 'all' };
}

interface RecordCall extends Call {
  params: { id: string };
  query: { merchantId?: string; allMerchants?: string };
}

export async function askingOf({ services, caller }: Call, request: ScopeRequest): Promise<Asking> {
  return { services, caller, scope: await requestedScope(services.db, caller, request) };
}

/** As `askingOf`, for a report that may have its own idea of scope. */
export async function askingFor<Criteria>(
  report: Pick<ServedReport<Criteria, unknown>, 'scopeOf'>,
  call: Call,
  request: Criteria & ScopeRequest,
): Promise<Asking> {
  const { services, caller } = call;
  return report.scopeOf
    ? { services, caller, scope: await report.scopeOf(call, request) }
    : askingOf(call, request);
}

/** One page of a report. The first carries the totals of the whole filter. */
export async function pageOfReport<Criteria, Row, Kind extends string>(
  report: ServedReport<Criteria, Row, Kind>,
  asking: Asking,
  request: Criteria & PageRequest,
  kind?: Kind | 'all',
): Promise<ReportPage<Row>> {
  const { db } = asking.services;
  const { listing, totals } = await report.select(
    asking,
    request,
    kind === 'all' ? undefined : kind,
  );
  const page = await listing.page(db, request);
  return request.cursor || !totals ? page : { ...page, totals: await totals(db) };
}

/** Serves the calls that `reportCalls` declares. */
export function reportRoutes<Criteria, Row, Kind extends string>(
  report: ServedReport<Criteria, Row, Kind> & ServedRecords<Row>,
  calls: Record<'merchant' | 'outlet' | 'outlets' | 'institution' | 'record', Endpoint>,
): Route[] {
  const listing = (endpoint: Endpoint, scope?: ScopeRequest): Route => ({
    endpoint,
    async handle(call: ListCall<Criteria, Kind>) {
      const asking = await askingOf(call, scope ?? call.body);
      return pageOfReport(report, asking, call.body, call.query.type);
    },
  });

  async function getRecord(call: RecordCall) {
    const { merchantId, allMerchants } = call.query;
    const { services, caller } = call;
    // A row of a group's report may be a SUB merchant's, which its address does not say.
    const scope =
      caller.merchantId && !merchantId && !allMerchants
        ? await visibleScope(services.db, caller)
        : await requestedScope(services.db, caller, {
            merchantId,
            allMerchants: Boolean(allMerchants),
          });
    return report.find({ services, caller, scope }, call.params.id);
  }

  return [
    listing(calls.merchant),
    listing(calls.outlet),
    listing(calls.outlets),
    listing(calls.institution, { allMerchants: true }),
    { endpoint: calls.record, handle: getRecord },
  ];
}
