import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { anyCaseOf, IdParams, Ignored } from './fields';
import {
  exportFieldsOf,
  exportingCall,
  ignoredFields,
  NOTIFICATION_TYPES,
  omittable,
  OutletParams,
  placeFields,
  readingCall,
  scopeFields,
  sellingCall,
} from './invoicing';
import { INVOICING_RULES, RATE_LIMITS } from './limits';
import { pageFields, pageOf, withDateRange } from './lists';
import {
  CustomerId,
  Order,
  ORDER_STATUSES,
  OrderCriteria,
  OrderDetail,
  OrderItems,
  ordersReport,
  orderTermFields,
} from './orders';
import { PaymentLinkDetail } from './payment-links';
import { fault } from './validation';

export const NewOrder = v.object({
  ...placeFields,
  // With these defaults, a field that is left out gets the same words as an empty one.
  customerId: v.nullish(CustomerId, ''),
  items: v.nullish(OrderItems, []),
  ...orderTermFields,
  notificationType: omittable(anyCaseOf(NOTIFICATION_TYPES)),
  total: Ignored,
  status: Ignored,
  ...ignoredFields,
});
export type NewOrder = v.InferOutput<typeof NewOrder>;

export const OrderChange = v.object({
  id: v.string(),
  customerId: v.optional(CustomerId),
  items: v.optional(OrderItems),
  ...orderTermFields,
  /** A caller can set only CANCELED. */
  status: omittable(anyCaseOf(ORDER_STATUSES)),
  total: Ignored,
  ...ignoredFields,
});
export type OrderChange = v.InferOutput<typeof OrderChange>;

const listFields = { ...OrderCriteria.entries, ...pageFields };
const sendingCall = { ...sellingCall, rateLimit: RATE_LIMITS.selling } as const;

export const orderEndpoints = {
  listOrders: defineEndpoint({
    ...readingCall,
    summary: "List the orders of all of a merchant's outlets",
    path: '/invoice',
    query: withDateRange(v.object({ ...scopeFields, ...listFields })),
    response: pageOf(Order),
  }),

  listOutletOrders: defineEndpoint({
    ...readingCall,
    summary: "List an outlet's orders",
    path: '/invoice/outlet/{outletId}',
    params: OutletParams,
    query: withDateRange(v.object(listFields)),
    response: pageOf(Order),
  }),

  getOrder: defineEndpoint({
    ...readingCall,
    summary: 'Get an order, with its link, payments and timeline',
    path: '/invoice/{id}',
    params: IdParams,
    response: OrderDetail,
  }),

  createOrder: defineEndpoint({
    ...sendingCall,
    summary: 'Issue an order: take its stock, and send the customer a link',
    method: 'POST',
    path: '/invoice',
    idempotency: 'optional',
    body: NewOrder,
    status: 201,
    response: OrderDetail,
  }),

  updateOrder: defineEndpoint({
    ...sendingCall,
    summary: 'Edit a pending order, which replaces its link, or cancel it',
    method: 'PATCH',
    path: '/invoice',
    body: OrderChange,
    response: OrderDetail,
  }),

  deleteOrder: defineEndpoint({
    ...sellingCall,
    summary: 'Delete an order that was never paid. Its number stays used',
    method: 'PATCH',
    path: '/invoice/deleteInvoice',
    body: v.object({ id: v.string(), items: Ignored }),
    response: OrderDetail,
  }),

  markOrderPaidInCash: defineEndpoint({
    ...sellingCall,
    summary: 'Record that a pending order was paid in cash, and cancel its link',
    method: 'POST',
    path: '/invoice/{id}/cash-payment',
    params: IdParams,
    response: OrderDetail,
  }),

  mergeOrders: defineEndpoint({
    ...sendingCall,
    summary: 'Replace the links of pending orders of one customer and currency with one for all',
    method: 'POST',
    path: '/invoice/merge',
    idempotency: 'optional',
    body: v.object({
      orderIds: v.pipe(
        v.array(v.string()),
        v.minLength(2, fault('twoOrdersRequired')),
        v.maxLength(INVOICING_RULES.mergedOrders),
      ),
      notificationType: v.nullish(anyCaseOf(NOTIFICATION_TYPES), 'email'),
    }),
    status: 201,
    response: PaymentLinkDetail,
  }),

  exportOrders: defineEndpoint({
    ...exportingCall,
    summary: 'Download orders',
    path: '/invoice/export',
    body: withDateRange(
      v.object({ ...OrderCriteria.entries, ...exportFieldsOf(ordersReport.columns) }),
    ),
  }),
};
