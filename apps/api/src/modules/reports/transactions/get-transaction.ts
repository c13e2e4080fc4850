import type { Transaction } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import { notFound } from '../../../platform/refusal';
import type { DataScope } from '../../merchants';
import { isInScope } from './selection';
import { toTransaction, transactionRows } from './transaction-rows';

export async function getTransaction(db: Db, scope: DataScope, id: string): Promise<Transaction> {
  if (!isSerialId(id)) throw notFound();
  const query = transactionRows(db).where(isInScope(scope)).where('t.id', '=', id);
  return toTransaction(await query.executeTakeFirstOrThrow(notFound));
}
