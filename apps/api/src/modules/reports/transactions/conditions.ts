import type { TransactionCriteria } from '@tajir/contracts';
import { sql } from 'kysely';
import {
  allOf,
  isOnDays,
  matchesFilter,
  type Condition,
} from '../../../platform/database/conditions';
import { majorUnits } from '../../../platform/database/major-units';
import { isInScope } from '../../merchants';
import { column, matchesBroadFilters, matchesFineFilters } from '../cards/card-conditions';
import type { Selection } from './selection';

export const NET_AMOUNT = majorUnits('t.net_minor', 't.currency');

/** Those that hold for transactions and their daily totals alike. */
function sharedConditions({ scope, criteria, kind, payout }: Selection): Condition[] {
  const { filters = {}, from, to, dateBasis } = criteria;
  return [
    isInScope(scope, 't'),
    matchesFilter(
      column('settlement_date'),
      dateBasis === 'settlement' ? { gte: from, lte: to } : {},
    ),
    matchesFilter(column('type'), filters.type),
    matchesBroadFilters(criteria),
    matchesFilter(column('batch_number'), filters.batchNumber),
    payout,
    ...(kind ? [sql<boolean>`${kind} IN (t.type, t.source)`] : []),
  ];
}

const transactionDays = ({ dateBasis, from, to }: TransactionCriteria) =>
  dateBasis === 'transaction' ? { from, to } : {};

/** For `transactions as t`. */
export function matchesTransactions(selection: Selection): Condition {
  const { filters = {} } = selection.criteria;

  return allOf([
    ...sharedConditions(selection),
    isOnDays('t.occurred_at', transactionDays(selection.criteria), selection.timeZone),
    matchesFilter(NET_AMOUNT, filters.netAmount),
    matchesFineFilters(selection.criteria),
  ]);
}

/** For `daily_totals as t`, unless the selection asks about something that those do not keep. */
export function matchesDailyTotals(selection: Selection): Condition | undefined {
  const { filters = {}, search } = selection.criteria;
  const { type, source, currency, outletId, batchNumber, payoutId, ...finerFilters } = filters;
  if (search || Object.keys(finerFilters).length > 0) return undefined;

  const { from, to } = transactionDays(selection.criteria);
  return allOf([
    ...sharedConditions(selection),
    matchesFilter(column('transaction_date'), { gte: from, lte: to }),
  ]);
}
