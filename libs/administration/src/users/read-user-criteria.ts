import { ROLES, Search, userEndpoints, USER_STATUSES } from '@tajir/contracts';
import * as v from 'valibot';

const Sort = userEndpoints.listUsers.query.entries.sort;

/** What the address asks of the list. A value that the server would refuse is left out. */
export function readUserCriteria(params: URLSearchParams) {
  return {
    search: v.parse(v.fallback(Search, ''), params.get('search')) ?? '',
    sort: v.parse(v.fallback(Sort, Sort.default), params.get('sort')),
    statuses: USER_STATUSES.filter((status) => params.getAll('status').includes(status)),
    roles: ROLES.filter((role) => params.getAll('role').includes(role)),
  };
}
