import type { PaymentLink, PaymentLinkDetail } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { isVisibleTo } from '../../merchants';
import { linkTimeline } from '../books/activities';
import { wireAmount } from '../books/amounts';
import { paymentsOfLink } from '../records/payment-records';
import { linkRows, toLink } from './link-rows';
import { ordersOfLink } from './order-links';

/** Whose a link is, if the caller may see it. */
export async function findLink(db: Db, caller: Caller, id: string) {
  if (!isUuid(id)) throw notFound();
  return db
    .selectFrom('payment_links')
    .select(['id', 'merchant_id as merchantId'])
    .where('id', '=', id)
    .where(isVisibleTo(db, caller, 'payment_links'))
    .executeTakeFirstOrThrow(notFound);
}

// These take IDs that have been checked against the caller.

export async function getLinks(services: Services, ids: string[]): Promise<PaymentLink[]> {
  const rows = await linkRows(services.db).where('link.id', 'in', ids).execute();
  const links = new Map(rows.map((row) => [row.id, toLink(services, row)]));
  return ids.flatMap((id) => links.get(id) ?? []);
}

export async function getLink(services: Services, id: string): Promise<PaymentLink> {
  const row = await linkRows(services.db).where('link.id', '=', id).executeTakeFirstOrThrow();
  return toLink(services, row);
}

export async function getLinkDetail(services: Services, id: string): Promise<PaymentLinkDetail> {
  const { db } = services;
  const link = await getLink(services, id);
  const orders = await ordersOfLink(db, id);
  return {
    ...link,
    orders: orders.map(({ amount_minor, ...order }) => ({
      ...order,
      amount: wireAmount(amount_minor, link.currency),
    })),
    payments: await paymentsOfLink(db, id),
    timeline: await linkTimeline(db, id),
  };
}
