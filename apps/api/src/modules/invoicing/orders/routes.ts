import { linkEndpoints, orderEndpoints as endpoints, type OrderCriteria } from '@tajir/contracts';
import type { PageRequest } from '../../../platform/database/keyset';
import { route, type Context } from '../../../platform/http/route';
import { requestedScope, type ScopeRequest } from '../../merchants';
import {
  checkGatewayInPath,
  findLink,
  findPlace,
  getLink,
  getLinkDetail,
  inBooks,
  onceOne,
  resendLink,
  type CallersBooks,
} from '../../payments';
import { findRecord, inBooksOf, merchantOfRecord, type Acting } from '../outlet-records';
import { updateOrder } from './edit-order';
import { deleteOrder } from './end-order';
import { issueOrder } from './issue-order';
import { mergeOrders } from './merge-orders';
import { getOrderDetail } from './order-detail';
import { resendOrder } from './order-links';
import { markPaidInCash } from './order-payments';
import { orderListing } from './queries';

async function list(
  { services: { db }, caller }: Acting,
  request: ScopeRequest & OrderCriteria & PageRequest,
) {
  const scope = await requestedScope(db, caller, request);
  return orderListing(scope, request, caller.institution).page(db, request);
}

async function change(
  acting: Acting,
  id: string,
  work: (books: CallersBooks, id: string) => Promise<void>,
) {
  await inBooksOf(acting, 'orders', id, (books) => work(books, id));
  return getOrderDetail(acting.services, id);
}

async function resend(context: Context<typeof linkEndpoints.sendNotification>) {
  const { services, caller, params, query } = context;
  const order = await findRecord(services.db, caller, 'orders', params.id);
  const { id, merchantId } = order ?? (await findLink(services.db, caller, params.id));
  await checkGatewayInPath(services, merchantId, params.gateway);

  const linkId = await inBooks(services, { merchantId, caller }, async (books) => {
    if (order) return resendOrder(books, id, query.via);
    await resendLink(books, id, query.via);
    return id;
  });
  return getLink(services, linkId);
}

export const orderRoutes = [
  route(endpoints.listOrders, (context) => list(context, context.query)),

  route(endpoints.listOutletOrders, (context) =>
    list(context, { ...context.query, ...context.params }),
  ),

  route(endpoints.getOrder, async ({ services, caller, params: { id } }) => {
    await merchantOfRecord(services.db, caller, 'orders', id);
    return getOrderDetail(services, id);
  }),

  route(endpoints.createOrder, async ({ services, caller, body, idempotencyKey }) => {
    const { merchantId, outletId } = await findPlace(services.db, caller, body);
    const id = await inBooks(services, { merchantId, caller }, (books) =>
      onceOne(books, idempotencyKey, () => issueOrder(books, outletId, body)),
    );
    return getOrderDetail(services, id);
  }),

  route(endpoints.updateOrder, ({ body, ...acting }) =>
    change(acting, body.id, (books) => updateOrder(books, body)),
  ),

  route(endpoints.deleteOrder, (context) => change(context, context.body.id, deleteOrder)),

  route(endpoints.markOrderPaidInCash, (context) =>
    change(context, context.params.id, markPaidInCash),
  ),

  route(endpoints.mergeOrders, async ({ body, idempotencyKey, ...acting }) => {
    const { orderIds, notificationType } = body;
    const [firstId = ''] = orderIds;
    // A repeat answers with the link unchecked, so one of its orders is checked here.
    const linkId = await inBooksOf(acting, 'orders', firstId, (books) =>
      onceOne(books, idempotencyKey, () => mergeOrders(books, orderIds, notificationType)),
    );
    return getLinkDetail(acting.services, linkId);
  }),

  route(linkEndpoints.sendNotification, resend),
];
