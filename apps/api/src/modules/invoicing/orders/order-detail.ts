import type { OrderDetail } from '@tajir/contracts';
import type { Services } from '../../../platform/services';
import { getLink, latestLinkOfOrder, orderTimeline, paymentsOfOrder } from '../../payments';
import { readOrder, toOrder } from './queries';

/** Takes an ID that has been checked against the caller. */
export async function getOrderDetail(services: Services, id: string): Promise<OrderDetail> {
  const { db } = services;
  const order = toOrder(await readOrder(db, id));
  const link = await latestLinkOfOrder(db, id);
  return {
    ...order,
    link: link ? await getLink(services, link.id) : null,
    payments: await paymentsOfOrder(db, id),
    timeline: await orderTimeline(db, id),
  };
}
