import type { Transaction } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import {
  cardTermOf,
  hasAuthorizationCodeLike,
  hasRrnLike,
  matchesCardNumber,
} from '../cards/card-search';
import { toTransaction, transactionRows } from './transaction-rows';

/** Each of these has an index of its own, so no period is needed. */
const identifiersOf = (term: string): Condition[] => [
  // Zeros alone are no RRN.
  ...(/[^0]/.test(term) ? [hasRrnLike([term, term.toUpperCase()])] : []),
  hasAuthorizationCodeLike([term]),
  matchesCardNumber(term),
];

const NEWEST_FIRST = sql`t.occurred_at DESC, t.id DESC`;

/** The newest transactions, of any day, with this RRN, authorization code or card. */
export async function findTransactions(
  db: Db,
  scope: DataScope,
  typed: string,
  limit: number,
): Promise<Transaction[]> {
  // Asked apart, the index of last fours gives its newest rows without reading the older ones.
  const newestOfEach = identifiersOf(cardTermOf(typed)).map(
    (identifier) => sql`(
      SELECT t.merchant_id, t.id FROM transactions t
      WHERE ${isInScope(scope, 't')} AND ${identifier}
      ORDER BY ${NEWEST_FIRST} LIMIT ${limit}
    )`,
  );
  const rows = await transactionRows(db)
    .where(sql<boolean>`(t.merchant_id, t.id) IN (${sql.join(newestOfEach, sql` UNION ALL `)})`)
    .orderBy(NEWEST_FIRST)
    .limit(limit)
    .execute();
  return rows.map(toTransaction);
}
