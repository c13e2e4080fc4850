import type { OrderChange } from '@tajir/contracts';
import { orderLabel } from '@tajir/domain';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { auditBooks, recordActivity, requireInvoicing, type CallersBooks } from '../../payments';
import { draftOrder } from './draft-order';
import { cancelOrder } from './end-order';
import { storeLines } from './order-lines';
import { issueLinkFor } from './order-links';
import { changeOrder, pendingOrder, undeletedOrder } from './pending-order';
import { readOrder, toOrder, type OrderRow } from './queries';
import { moveStock } from './stock';

function auditedTermsOf(row: OrderRow) {
  const { customerName, items, discount, tax, total, note, notificationType, expiresOn } =
    toOrder(row);
  const lines = items.map(({ name, quantity }) => ({ name, quantity }));
  return { customerName, items: lines, discount, tax, total, note, notificationType, expiresOn };
}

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
  const edited = await readOrder(books.trx, order.id);
  await auditBooks(books, 'order.edited', order.id, {
    number: orderLabel(order.number),
    currency: order.currency,
    ...changesBetween(auditedTermsOf(order), auditedTermsOf(edited)),
  });
  await issueLinkFor(books, [edited]);
}

/** A client may send the whole record back, so its PENDING is no change of status. */
export async function updateOrder(books: CallersBooks, change: OrderChange): Promise<void> {
  const { id, status = 'PENDING' } = change;
  if (status === 'PENDING') return editOrder(books, change);
  if (status === 'CANCELED') return cancelOrder(books, id);

  const order = await undeletedOrder(books, id);
  throw new Refusal('STATUS_NOT_SETTABLE', { values: { from: order.status, to: status } });
}
