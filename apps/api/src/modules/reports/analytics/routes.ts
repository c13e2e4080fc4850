import { analyticsEndpoints as endpoints } from '@tajir/contracts';
import type { PageRequest } from '../../../platform/database/keyset';
import { route } from '../../../platform/http/route';
import type { ScopeRequest } from '../../merchants';
import { askingFor, pageOfReport } from '../serving/report-routes';
import type { Call, ServedReport } from '../serving/served-report';
import { analyticsScope } from './analytics-scope';
import { countedMerchants } from './counted-merchants';
import {
  amexTransactions,
  chainAuthorizations,
  groupAuthorizations,
  groupMerchants,
} from './served-analytics';

async function list<Criteria, Row, Kind extends string>(
  report: ServedReport<Criteria, Row, Kind>,
  call: Call,
  request: NoInfer<Criteria> & ScopeRequest & PageRequest,
  kind?: Kind | 'all',
) {
  return pageOfReport(report, await askingFor(report, call, request), request, kind);
}

const withDays = <Body extends { fromDate?: string; toDate?: string }>(body: Body) => ({
  ...body,
  from: body.fromDate,
  to: body.toDate,
});

export const analyticsRoutes = [
  route(endpoints.listMerchantAmexTransactions, (call) =>
    list(amexTransactions, call, call.body, call.query.type),
  ),
  route(endpoints.listOutletsAmexTransactions, (call) =>
    list(amexTransactions, call, call.body, call.query.type),
  ),
  route(endpoints.listGroupMerchants, (call) => list(groupMerchants, call, call.body)),
  route(endpoints.listGroupAuthorizations, (call) =>
    list(groupAuthorizations, call, withDays(call.body)),
  ),
  route(endpoints.listChainAuthorizations, (call) =>
    list(chainAuthorizations, call, withDays(call.body)),
  ),

  route(endpoints.countOutletsAndTerminals, async (call) => {
    const scope = await analyticsScope(call, call.body);
    return countedMerchants(call.services.db, scope).executeTakeFirstOrThrow();
  }),
];
