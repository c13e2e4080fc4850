import type { OrderChange } from '@tajir/contracts';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../platform/refusal';
import { auditBooks, recordActivity, requireInvoicing, type CallersBooks } from '../../payments';
import { draftOrder } from './draft-order';
import { cancelOrder } from './end-order';
import { storeLines } from './order-lines';
import { issueLinkFor } from './order-links';
import { changeOrder, pendingOrder, undeletedOrder } from './pending-order';
import { readOrder, toOrder } from './queries';
import { moveStock } from './stock';

async function editOrder(books: CallersBooks, change: OrderChange) {
  const order = await pendingOrder(books, change.id);
  await requireInvoicing(books, order.outlet_id, 'ORDERS_NOT_ENABLED');

  const terms = { ...toOrder(order), currency: undefined, ...change };
  const { columns, lines } = await draftOrder(books, order.outlet_id, terms, order);
  if (isDeepStrictEqual({ ...order, ...columns, lines }, { ...order })) return;

  await changeOrder(books, order.id, columns);
  await storeLines(books, order.id, lines);
  await moveStock(books, order.lines, lines);

  await recordActivity(books, { orderId: order.id, type: 'edited' });
  await auditBooks(books, 'order.edited', order.id, { number: order.number });
  await issueLinkFor(books, [await readOrder(books.trx, order.id)]);
}

/** A client may send the whole record back, so its PENDING is no change of status. */
export async function updateOrder(books: CallersBooks, change: OrderChange): Promise<void> {
  const { id, status = 'PENDING' } = change;
  if (status === 'PENDING') return editOrder(books, change);
  if (status === 'CANCELED') return cancelOrder(books, id);

  const order = await undeletedOrder(books, id);
  throw new Refusal('STATUS_NOT_SETTABLE', { values: { from: order.status, to: status } });
}
