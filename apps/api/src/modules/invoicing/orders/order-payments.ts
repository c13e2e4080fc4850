import {
  orderPaid,
  orderRefunded,
  recordCashPayment,
  requireInvoicing,
  type Books,
} from '../../payments';
import { fullNameOf } from '../customers/queries';
import { changeOrder, pendingOrder } from './pending-order';

export async function markPaidInCash(books: Books, id: string): Promise<void> {
  const order = await pendingOrder(books, id);
  await requireInvoicing(books, order.outlet_id, 'INVOICING_NOT_ENABLED');
  await recordCashPayment(books, {
    orderId: order.id,
    outletId: order.outlet_id,
    totalMinor: BigInt(order.total_minor),
    currency: order.currency,
    payerName: fullNameOf(order),
  });
}

interface OrderEvent {
  books: Books;
  orderId: string;
}

const markPaid = ({ books, orderId }: OrderEvent) =>
  changeOrder(books, orderId, { status: 'PAID' });

/** Stock stays as it is: a refund does not say that goods came back. */
const markRefunded = ({ books, orderId, isInFull }: OrderEvent & { isInFull: boolean }) =>
  changeOrder(books, orderId, { status: isInFull ? 'REFUNDED' : 'PARTIALLY_REFUNDED' });

export function followPayments(): void {
  orderPaid.on(markPaid);
  orderRefunded.on(markRefunded);
}
