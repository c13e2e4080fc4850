import type { FieldFilter, TransactionCriteria } from '@tajir/contracts';
import { isCurrency, readTypedDecimal, toLatinDigits } from '@tajir/domain';
import { sql } from 'kysely';
import {
  allOf,
  anyOf,
  isOnDays,
  matchesFilter,
  type Condition,
} from '../../../platform/database/conditions';
import { majorUnits } from '../../../platform/database/major-units';
import { isInScope } from '../../merchants';
import type { Selection } from './selection';

const RRN_LENGTH = 12;

export const AMOUNT = majorUnits('t.amount_minor', 't.currency');
export const NET_AMOUNT = majorUnits('t.net_minor', 't.currency');

const column = (name: string) => sql.ref(`t.${name}`);

function matchesCode(kind: 'outlet' | 'terminal', filter?: FieldFilter): Condition {
  if (!filter?.eq && !filter?.in) return sql`TRUE`;
  return sql`${column(`${kind}_id`)} IN (
    SELECT id FROM ${sql.table(`${kind}s`)} WHERE ${matchesFilter(sql.ref('code'), filter)}
  )`;
}

const inUpperCase = (filter: FieldFilter = {}): FieldFilter => ({
  eq: filter.eq?.toUpperCase(),
  in: filter.in?.map((value) => value.toUpperCase()),
});

/** An amount, alone or with its currency as the screen shows it: `3,250 IQD`. */
function matchesTypedAmount(term: string): Condition {
  const currency = /[A-Z]{3}/.exec(term)?.[0];
  const amount = readTypedDecimal(
    currency && isCurrency(currency) ? term.replace(currency, '') : term,
  );
  if (!amount) return sql`FALSE`;

  return allOf([
    // Without a minus, an amount also finds the refunds of that size.
    sql`${amount} IN (${AMOUNT}, abs(${AMOUNT}))`,
    matchesFilter(column('currency'), { eq: currency }),
  ]);
}

/** What is typed may be any of several things, so each is tried. */
function matchesSearch(typed?: string): Condition {
  if (!typed) return sql`TRUE`;

  // Text copied from a right-to-left page brings invisible marks along.
  const term = toLatinDigits(typed)
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toUpperCase();
  const lastFour = /^(?:\d{0,6}[*•X ]+)?(\d{4})$/.exec(term)?.[1];
  // A spreadsheet drops an RRN's leading zeros, and people copy it from there.
  const fullRrn = /^[1-9]\d{4,}$/.test(term) ? term.padStart(RRN_LENGTH, '0') : term;

  return anyOf([
    sql`upper(t.rrn) IN (${term}, ${fullRrn})`,
    sql`upper(t.authorization_code) = ${term}`,
    ...(lastFour ? [sql<boolean>`right(t.card_number, 4) = ${lastFour}`] : []),
    // A reference joined from several columns starts with the payment's own.
    sql`${term} IN (upper(t.reference), upper(split_part(t.reference, ' ', 1)))`,
    matchesTypedAmount(term),
  ]);
}

/** Those that hold for transactions and their daily totals alike. */
function sharedConditions({ scope, criteria, kind }: Selection): Condition[] {
  const { filters = {}, from, to, dateBasis } = criteria;
  return [
    isInScope(scope, 't'),
    matchesFilter(
      column('settlement_date'),
      dateBasis === 'settlement' ? { gte: from, lte: to } : {},
    ),
    matchesFilter(column('type'), filters.type),
    matchesFilter(column('source'), filters.source),
    matchesFilter(column('currency'), filters.currency),
    matchesCode('outlet', filters.outletId),
    ...(kind ? [sql<boolean>`${kind} IN (t.type, t.source)`] : []),
  ];
}

const transactionDays = ({ dateBasis, from, to }: TransactionCriteria) =>
  dateBasis === 'transaction' ? { from, to } : {};

/** For `transactions as t`. */
export function matchesTransactions(selection: Selection): Condition {
  const { filters = {}, search } = selection.criteria;

  return allOf([
    ...sharedConditions(selection),
    isOnDays('t.occurred_at', transactionDays(selection.criteria), selection.timeZone),
    matchesCode('terminal', filters.terminalId),
    matchesFilter(sql`upper(t.card_type)`, inUpperCase(filters.cardType)),
    matchesFilter(column('batch_number'), filters.batchNumber),
    matchesFilter(column('rrn'), filters.rrn),
    matchesFilter(column('authorization_code'), filters.authorizationCode),
    matchesFilter(AMOUNT, filters.amount),
    matchesFilter(NET_AMOUNT, filters.netAmount),
    matchesSearch(search),
  ]);
}

/** For `daily_totals as t`, unless the selection asks about something that those do not keep. */
export function matchesDailyTotals(selection: Selection): Condition | undefined {
  const { filters = {}, search } = selection.criteria;
  const { type, source, currency, outletId, ...finerFilters } = filters;
  if (search || Object.keys(finerFilters).length > 0) return undefined;

  const { from, to } = transactionDays(selection.criteria);
  return allOf([
    ...sharedConditions(selection),
    matchesFilter(column('transaction_date'), { gte: from, lte: to }),
  ]);
}
