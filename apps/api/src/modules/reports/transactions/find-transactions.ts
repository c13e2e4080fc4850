import type { Transaction } from '@tajir/contracts';
import { sql } from 'kysely';
import { anyOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { cardTermOf, matchesCardNumber } from '../cards/card-conditions';
import { toTransaction, transactionRows } from './transaction-rows';

/** Each of these has an index of its own, so no period is needed. */
function isIdentifiedBy(term: string): Condition {
  const rrn = term.replace(/^0+/, '');
  return anyOf([
    ...(rrn ? [sql<boolean>`ltrim(t.rrn, '0') = ${rrn}`] : []),
    sql`upper(t.authorization_code) = ${term}`,
    matchesCardNumber(term),
  ]);
}

/** The newest transactions, of any day, with this RRN, authorization code or card. */
export async function findTransactions(
  db: Db,
  scope: DataScope,
  typed: string,
  limit: number,
): Promise<Transaction[]> {
  const rows = await transactionRows(db)
    .where(isInScope(scope, 't'))
    .where(isIdentifiedBy(cardTermOf(typed)))
    .orderBy('t.occurred_at', 'desc')
    .orderBy('t.id', 'desc')
    .limit(limit)
    .execute();
  return rows.map(toTransaction);
}
