import {
  responseCodesOf,
  type AuthorizationCriteria,
  type AuthorizationFilters,
  type AuthorizationType,
  type TransactionSource,
} from '@tajir/contracts';
import { sql } from 'kysely';
import {
  allOf,
  isOnDays,
  matchesFilter,
  type Condition,
} from '../../../platform/database/conditions';
import { isInScope } from '../../merchants';
import { column, matchesBroadFilters, matchesFineFilters } from '../cards/card-conditions';
import type { Asking } from '../serving/served-report';

/** A list call's `?type=`, which names either a type or a source. */
export type AuthorizationKind = AuthorizationType | TransactionSource;

function matchesMeaning({ eq, in: list }: AuthorizationFilters['responseMeaning'] = {}): Condition {
  return allOf([
    matchesFilter(column('response_code'), { in: eq && responseCodesOf(eq) }),
    matchesFilter(column('response_code'), { in: list?.flatMap(responseCodesOf) }),
  ]);
}

/** For `authorizationRows` as `t`. */
export function matchesAuthorizations(
  { scope, caller }: Asking,
  criteria: AuthorizationCriteria,
  kind?: AuthorizationKind,
): Condition {
  const { filters = {} } = criteria;

  return allOf([
    isInScope(scope, 't'),
    isOnDays('t.occurred_at', criteria, caller.institution.timeZone),
    matchesFilter(column('type'), filters.type),
    matchesFilter(column('status'), filters.status),
    matchesFilter(column('response_code'), filters.responseCode),
    matchesMeaning(filters.responseMeaning),
    matchesBroadFilters(criteria),
    matchesFineFilters(criteria),
    ...(kind ? [sql<boolean>`${kind} IN (t.type, t.source)`] : []),
  ]);
}
