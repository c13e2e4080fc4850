import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { isVisibleTo } from '../../merchants';
import type { PaymentRow } from './payment-records';

/** A payment that the caller may see, by its ID. */
export async function findPayment(
  db: Db,
  caller: Caller,
  id: string,
): Promise<PaymentRow | undefined> {
  if (!isUuid(id)) return undefined;
  return db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', id)
    .where(isVisibleTo(db, caller, 'payments'))
    .executeTakeFirst();
}
