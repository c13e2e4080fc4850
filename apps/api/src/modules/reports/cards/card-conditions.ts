import type { FieldFilter, TransactionFilters } from '@tajir/contracts';
import { sql } from 'kysely';
import { allOf, matchesFilter, type Condition } from '../../../platform/database/conditions';
import { hasAuthorizationCodeLike, hasRrnLike, matchesCardSearch } from './card-search';
import { AMOUNT } from './typed-amount';

// These hold for transactions and authorizations alike, under the alias `t`.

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

/** An exact filter, with the looser condition that lets an index find its rows. */
function matchesByIndex(
  name: string,
  isLike: (values: string[]) => Condition,
  filter?: FieldFilter,
) {
  const values = filter?.eq ? [filter.eq] : filter?.in;
  return allOf([matchesFilter(column(name), filter), ...(values ? [isLike(values)] : [])]);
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
    matchesByIndex('rrn', hasRrnLike, filters.rrn),
    matchesByIndex('authorization_code', hasAuthorizationCodeLike, filters.authorizationCode),
    matchesFilter(AMOUNT, filters.amount),
    matchesCardSearch(search),
  ]);
