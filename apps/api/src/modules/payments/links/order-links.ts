import type { NotificationType } from '@tajir/contracts';
import { orderLabel, sumOf, type Day, type Language } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import type { Books, CallersBooks } from '../books/books';
import { requireGateway } from '../books/selling-rules';
import { sendLink } from './send-link';
import { endLink, insertLink, isOpen, type LinkRow } from './stored-link';

interface OrderLinkRequest {
  outletId: string;
  currency: string;
  orders: { id: string; number: number; totalMinor: bigint }[];
  payer: { name: string; email: string; phone: string; language: Language };
  notificationType: NotificationType;
  expiresOn: Day;
}

export function ordersOfLink(db: Db, linkId: string) {
  return db
    .selectFrom('link_orders')
    .innerJoin('orders', 'orders.id', 'link_orders.order_id')
    .select(['orders.id', 'orders.number', 'link_orders.amount_minor'])
    .where('link_id', '=', linkId)
    .orderBy('orders.number')
    .execute();
}

/** Each new link ends the one before, so only this one can be open. */
export function latestLinkOfOrder(db: Db, orderId: string): Promise<LinkRow | undefined> {
  return db
    .selectFrom('link_orders')
    .innerJoin('payment_links', 'payment_links.id', 'link_orders.link_id')
    .selectAll('payment_links')
    .where('order_id', '=', orderId)
    .orderBy('link_orders.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Ends the order's open link, if it has one. Other orders that shared it are left without. */
export async function cancelOrderLinks(
  books: Books,
  orderId: string,
  ending: 'CANCELED' | 'EXPIRED' = 'CANCELED',
): Promise<void> {
  const link = await latestLinkOfOrder(books.trx, orderId);
  if (link && isOpen(link)) await endLink(books, link, ending);
}

/** Replaces the orders' links with one that pays them all, and sends it. */
export async function issueOrderLink(books: CallersBooks, request: OrderLinkRequest) {
  const { payer } = request;
  const orders = request.orders.toSorted((a, b) => a.number - b.number);
  await requireGateway(books);
  for (const { id } of orders) await cancelOrderLinks(books, id);

  const link = await insertLink(books, {
    outlet_id: request.outletId,
    type: 'normal',
    currency: request.currency,
    amount_minor: sumOf(orders.map(({ totalMinor }) => totalMinor)).toString(),
    description: orders.map(({ number }) => orderLabel(number)).join(', '),
    payer_name: payer.name,
    email: payer.email,
    phone: payer.phone,
    language: payer.language,
    notification_type: request.notificationType,
    expires_on: request.expiresOn,
    created_by: books.actorName,
    creator_id: books.caller.userId,
  });
  await books.trx
    .insertInto('link_orders')
    .values(
      orders.map(({ id, totalMinor }) => ({
        link_id: link.id,
        order_id: id,
        amount_minor: totalMinor.toString(),
      })),
    )
    .execute();

  await sendLink(books, link);
  return link;
}
