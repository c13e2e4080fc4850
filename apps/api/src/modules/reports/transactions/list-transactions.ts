import type { ReportPage, Transaction } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { keysetPage, mapPage, type PageRequest } from '../../../platform/database/keyset';
import { matchesTransactions } from './conditions';
import type { Selection } from './selection';
import { toTransaction, transactionOrder, transactionRows } from './transaction-rows';
import { transactionTotals } from './transaction-totals';

export async function listTransactions(
  db: Db,
  selection: Selection,
  request: PageRequest,
): Promise<ReportPage<Transaction>> {
  const query = transactionRows(db).where(matchesTransactions(selection));
  const rows = await keysetPage(query, transactionOrder(selection.criteria), request);
  const page = mapPage(rows, toTransaction);
  return request.cursor ? page : { ...page, totals: await transactionTotals(db, selection) };
}
