import {
  splitSort,
  type ApplicationSummary,
  type EndpointRequest,
  type Page,
  type reviewEndpoints,
} from '@tajir/contracts';
import { sql } from 'kysely';
import { isOneOf, matchesFilter, matchesSearch } from '../../../platform/database/conditions';
import { keysetPage, mapPage } from '../../../platform/database/keyset';
import { todayFor, visibleApplications, WAITING_STATUSES } from './application-rows';
import { factsOf } from './describe-application';
import type { Acting } from './locked-application';

const ORDERS = {
  // One number, as keyset paging needs: what waits by its due date, then the rest, newest first.
  dueOn: sql`CASE WHEN ${isOneOf(sql.ref('status'), WAITING_STATUSES)}
    THEN extract(epoch FROM due_on)
    ELSE 1e11 - extract(epoch FROM created_at) END`,
  createdAt: sql.ref('created_at'),
};

export async function listApplications(
  { services, caller }: Acting,
  request: EndpointRequest<typeof reviewEndpoints.listApplications>['query'],
): Promise<Page<ApplicationSummary>> {
  const query = visibleApplications(services.db, caller)
    .where(matchesSearch('search_text', request.search))
    .where(matchesFilter(sql.ref('status'), request.filters?.status));
  const { sort } = request;
  const order = { sort, value: ORDERS[splitSort(sort).key], id: sql.ref('number') };

  const today = todayFor(services, caller);
  return mapPage(await keysetPage(query, order, request), (row) => factsOf(row, today));
}
