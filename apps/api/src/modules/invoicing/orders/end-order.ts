import { orderLabel } from '@tajir/domain';
import type { Job } from '../../../platform/jobs/job';
import { Refusal } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import {
  auditBooks,
  cancelOrderLinks,
  DUE_PER_RUN,
  EVERY_MINUTE,
  inBooks,
  recordActivity,
  workThrough,
  type Books,
} from '../../payments';
import { changeOrder, pendingOrder, undeletedOrder } from './pending-order';
import { readOrder, type OrderRow } from './queries';
import { moveStock } from './stock';

/** The only way out of PENDING without payment, so stock returns exactly once. */
async function endOrder(books: Books, order: OrderRow, status: 'CANCELED' | 'EXPIRED') {
  const ending = status === 'CANCELED' ? 'canceled' : 'expired';
  await changeOrder(books, order.id, { status });
  await moveStock(books, order.lines, []);
  await cancelOrderLinks(books, order.id, status);
  await recordActivity(books, { orderId: order.id, type: ending });
  await auditBooks(books, `order.${ending}`, order.id, {
    number: orderLabel(order.number),
    ...changesBetween(order, { status }),
  });
}

export async function cancelOrder(books: Books, id: string) {
  await endOrder(books, await pendingOrder(books, id), 'CANCELED');
}

export async function deleteOrder(books: Books, id: string) {
  const order = await undeletedOrder(books, id);
  if (order.payment_id) throw new Refusal('ORDER_WAS_PAID');
  if (order.status === 'PENDING') await endOrder(books, order, 'CANCELED');

  await changeOrder(books, id, { deleted_at: books.now });
  await recordActivity(books, { orderId: order.id, type: 'deleted' });
  await auditBooks(books, 'order.deleted', order.id, { number: orderLabel(order.number) });
}

async function expireIfDue(books: Books, id: string) {
  // It may have been paid, or expired by another server, since it was listed.
  const order = await readOrder(books.trx, id);
  if (order.status === 'PENDING' && order.expires_at <= books.now) {
    await endOrder(books, order, 'EXPIRED');
  }
}

export const expireOrdersJob: Job<object> = {
  name: 'expire-orders',
  ...EVERY_MINUTE,
  async run(services) {
    const due = await services.db
      .selectFrom('orders')
      .select(['id', 'merchant_id as merchantId'])
      .where('status', '=', 'PENDING')
      .where('expires_at', '<=', services.now())
      .orderBy('expires_at')
      .limit(DUE_PER_RUN)
      .execute();
    await workThrough(services, due, (order) =>
      inBooks(services, order, (books) => expireIfDue(books, order.id)),
    );
  },
};
