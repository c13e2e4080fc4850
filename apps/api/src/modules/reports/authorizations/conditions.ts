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

/** Those that hold for authorizations and their sums alike. */
function sharedConditions(
  { scope }: Asking,
  criteria: AuthorizationCriteria,
  kind?: AuthorizationKind,
): Condition[] {
  return [
    isInScope(scope, 't'),
    matchesFilter(column('type'), criteria.filters?.type),
    matchesFilter(column('status'), criteria.filters?.status),
    matchesBroadFilters(criteria),
    ...(kind ? [sql<boolean>`${kind} IN (t.type, t.source)`] : []),
  ];
}

/** For `authorizationRows` as `t`. */
export function matchesAuthorizations(
  asking: Asking,
  criteria: AuthorizationCriteria,
  kind?: AuthorizationKind,
): Condition {
  const { filters = {} } = criteria;

  return allOf([
    ...sharedConditions(asking, criteria, kind),
    isOnDays('t.occurred_at', criteria, asking.caller.institution.timeZone),
    matchesFilter(column('response_code'), filters.responseCode),
    matchesMeaning(filters.responseMeaning),
    matchesFineFilters(criteria),
  ]);
}

/** For `authorizationSums` as `t`, unless the criteria ask about something that those do not keep. */
export function matchesAuthorizationSums(
  asking: Asking,
  criteria: AuthorizationCriteria,
  kind?: AuthorizationKind,
): Condition | undefined {
  const { type, status, source, currency, outletId, ...finerFilters } = criteria.filters ?? {};
  if (criteria.search || Object.keys(finerFilters).length > 0) return undefined;
  return allOf(sharedConditions(asking, criteria, kind));
}
