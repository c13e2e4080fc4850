import type { Updateable } from 'kysely';
import type { OrdersTable } from '../../../platform/database/tables/order-tables';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Books } from '../../payments';
import { readOrder, type OrderRow } from './queries';

export async function undeletedOrder({ trx }: Books, id: string): Promise<OrderRow> {
  const order = await readOrder(trx, id);
  if (order.deleted_at) throw notFound();
  return order;
}

/** An order whose last day has passed is closed, even before the job has marked it so. */
export async function pendingOrder(books: Books, id: string): Promise<OrderRow> {
  const order = await undeletedOrder(books, id);
  if (order.status !== 'PENDING' || order.expires_at <= books.now) {
    throw new Refusal('ORDER_NOT_PENDING');
  }
  return order;
}

export async function changeOrder(books: Books, id: string, columns: Updateable<OrdersTable>) {
  await books.trx
    .updateTable('orders')
    .set({ ...columns, updated_by: books.actorName ?? undefined })
    .where('id', '=', id)
    .execute();
}
