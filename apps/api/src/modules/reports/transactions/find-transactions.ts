import type { Transaction } from '@tajir/contracts';
import { anyOf, type Condition } from '../../../platform/database/conditions';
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
function isIdentifiedBy(term: string): Condition {
  return anyOf([
    // Zeros alone are no RRN.
    ...(/[^0]/.test(term) ? [hasRrnLike([term, term.toUpperCase()])] : []),
    hasAuthorizationCodeLike([term]),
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
