import type { FieldFilter, TransactionFilters } from '@tajir/contracts';
import { isCurrency, readTypedDecimal, toLatinDigits } from '@tajir/domain';
import { sql } from 'kysely';
import { allOf, anyOf, matchesFilter, type Condition } from '../../../platform/database/conditions';
import { majorUnits } from '../../../platform/database/major-units';

// These hold for transactions and authorizations alike, under the alias `t`.

const RRN_LENGTH = 12;

export const AMOUNT = majorUnits('t.amount_minor', 't.currency');

export const column = (name: string) => sql.ref(`t.${name}`);

export function matchesCode(kind: 'outlet' | 'terminal', filter?: FieldFilter): Condition {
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
export function matchesTypedAmount(term: string): Condition {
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

/** Text copied from a right-to-left page brings invisible marks along. */
export const cardTermOf = (typed: string) =>
  toLatinDigits(typed)
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toUpperCase();

/** A card's last four digits. Its first ones count too, as far as both sides know them. */
export function matchesCardNumber(term: string): Condition {
  const [, first = '', lastFour] = /^(?:(\d{0,6})[*•X ]+)?(\d{4})$/.exec(term) ?? [];
  if (!lastFour) return sql`FALSE`;

  const storedFirst = sql`split_part(left(t.card_number, -4), '*', 1)`;
  return allOf([
    sql`right(t.card_number, 4) = ${lastFour}`,
    ...(first ? [sql<boolean>`starts_with(${first}, left(${storedFirst}, ${first.length}))`] : []),
  ]);
}

/** What is typed may be any of several things, so each is tried. */
function matchesCardSearch(typed?: string): Condition {
  if (!typed) return sql`TRUE`;

  const term = cardTermOf(typed);
  // A spreadsheet drops an RRN's leading zeros, and people copy it from there.
  const fullRrn = /^[1-9]\d{4,}$/.test(term) ? term.padStart(RRN_LENGTH, '0') : term;

  return anyOf([
    sql`upper(t.rrn) IN (${term}, ${fullRrn})`,
    sql`upper(t.authorization_code) = ${term}`,
    matchesCardNumber(term),
    // A reference joined from several columns starts with the payment's own.
    sql`${term} IN (upper(t.reference), upper(split_part(t.reference, ' ', 1)))`,
    matchesTypedAmount(term),
  ]);
}

export interface CardCriteria {
  search?: string;
  filters?: Pick<
    TransactionFilters,
    | 'outletId'
    | 'terminalId'
    | 'source'
    | 'currency'
    | 'cardType'
    | 'rrn'
    | 'authorizationCode'
    | 'amount'
  >;
}

/** The filters that daily totals can answer too. */
export const matchesBroadFilters = ({ filters = {} }: CardCriteria): Condition =>
  allOf([
    matchesFilter(column('source'), filters.source),
    matchesFilter(column('currency'), filters.currency),
    matchesCode('outlet', filters.outletId),
  ]);

/** The search, and the filters that only single rows can answer. */
export const matchesFineFilters = ({ filters = {}, search }: CardCriteria): Condition =>
  allOf([
    matchesCode('terminal', filters.terminalId),
    matchesFilter(sql`upper(t.card_type)`, inUpperCase(filters.cardType)),
    matchesFilter(column('rrn'), filters.rrn),
    matchesFilter(column('authorization_code'), filters.authorizationCode),
    matchesFilter(AMOUNT, filters.amount),
    matchesCardSearch(search),
  ]);
