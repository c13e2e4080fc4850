import type { NotificationType } from '@tajir/contracts';
import {
  isOpen,
  issueOrderLink,
  latestLinkOfOrder,
  ordersOfLink,
  requireInvoicing,
  resendLink,
  type CallersBooks,
} from '../../payments';
import { fullNameOf, readCustomer } from '../customers/queries';
import { pendingOrder } from './pending-order';
import type { OrderRow } from './queries';

/** Replaces the links of orders of one customer and currency with one, and sends it. */
export async function issueLinkFor(
  books: CallersBooks,
  orders: readonly OrderRow[],
  via?: NotificationType,
): Promise<string> {
  const firstDue = orders.reduce((first, each) =>
    each.expires_on < first.expires_on ? each : first,
  );
  const customer = await readCustomer(books.trx, firstDue.customer_id);
  const { email, phone, language } = customer;

  const link = await issueOrderLink(books, {
    outletId: firstDue.outlet_id,
    currency: firstDue.currency,
    orders: orders.map(({ id, number, total_minor }) => ({
      id,
      number,
      totalMinor: BigInt(total_minor),
    })),
    payer: { name: fullNameOf(customer), email, phone, language },
    notificationType: via ?? firstDue.notification_type,
    expiresOn: firstDue.expires_on,
  });
  return link.id;
}

/** Sends an order's open link again, or else a new one. Returns the ID of the link that went. */
export async function resendOrder(books: CallersBooks, id: string, via?: NotificationType) {
  const order = await pendingOrder(books, id);
  await requireInvoicing(books, order.outlet_id, 'ORDERS_NOT_ENABLED');
  const way = via ?? (order.notification_type === 'none' ? 'both' : order.notification_type);

  const link = await latestLinkOfOrder(books.trx, order.id);
  if (!link || !isOpen(link)) return issueLinkFor(books, [order], way);

  // A corrected address must get the link, and whoever has the old address must lose it.
  const { email, phone } = await readCustomer(books.trx, order.customer_id);
  if (link.status === 'PENDING' && (link.email !== email || link.phone !== phone)) {
    const orders: OrderRow[] = [];
    for (const each of await ordersOfLink(books.trx, link.id)) {
      orders.push(await pendingOrder(books, each.id));
    }
    return issueLinkFor(books, orders, way);
  }

  await resendLink(books, link.id, via);
  return link.id;
}
