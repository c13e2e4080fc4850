import type { NotificationType } from '@tajir/contracts';
import { exceedsMaxCharge, orderLabel, sumOf } from '@tajir/domain';
import { idsOf } from '../../../platform/database/ids';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import {
  amountRefusal,
  auditBooks,
  recordActivity,
  requireInvoicing,
  type CallersBooks,
} from '../../payments';
import { merchantOfRecord } from '../outlet-records';
import { issueLinkFor } from './order-links';
import { pendingOrder } from './pending-order';
import type { OrderRow } from './queries';

function checkFitsWith(others: readonly OrderRow[], order: OrderRow, path: string) {
  const [first = order] = others;
  if (idsOf(others).includes(order.id)) throw fieldRefusal(path, 'repeated');
  if (order.customer_id !== first.customer_id) throw fieldRefusal(path, 'ofAnotherCustomer');
  if (order.currency !== first.currency) {
    throw fieldRefusal(path, 'currencyDiffers', first.currency);
  }

  const totalMinor = sumOf([...others, order].map(({ total_minor }) => BigInt(total_minor)));
  if (exceedsMaxCharge(totalMinor, order.currency)) {
    throw amountRefusal(path, 'tooLarge', order.currency);
  }
}

/** Returns the ID of the one link that now pays them all. */
export async function mergeOrders(
  books: CallersBooks,
  orderIds: readonly string[],
  via: NotificationType,
): Promise<string> {
  if (!books.merchant.is_merged_payment_enabled) throw new Refusal('MERGING_NOT_ENABLED');

  const orders: OrderRow[] = [];
  for (const [index, id] of orderIds.entries()) {
    await merchantOfRecord(books.trx, books.caller, 'orders', id);
    const order = await pendingOrder(books, id);
    await requireInvoicing(books, order.outlet_id, 'ORDERS_NOT_ENABLED');
    checkFitsWith(orders, order, `orderIds.${index}`);
    orders.push(order);
  }

  for (const { id } of orders) await recordActivity(books, { type: 'merged', orderId: id });
  const linkId = await issueLinkFor(books, orders, via);
  await auditBooks(books, 'order.merged', linkId, {
    numbers: orders.map(({ number }) => orderLabel(number)),
  });
  return linkId;
}
