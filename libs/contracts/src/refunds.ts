import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Amount,
  CalendarDay,
  Code,
  Currency,
  freeText,
  IdParams,
  Ignored,
  Instant,
  PasswordDigest,
  requiredText,
} from './fields';
import {
  blankable,
  exportFieldsOf,
  exportingCall,
  omittable,
  placeOfRecord,
  readingCall,
  scopeFields,
  TypedAmount,
} from './invoicing';
import { RATE_LIMITS } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy, withDateRange } from './lists';
import { GatewayParams } from './payment-link-endpoints';
import { PAYMENT_METHODS, REFUND_STATUSES } from './payments';
import type { ReportDefinition } from './report';

export const NewRefund = v.object({
  /** The payment's ID. */
  referenceUuid: requiredText(100),
  /** Required where the payment paid several orders. */
  orderId: omittable(v.string()),
  /** If given, it must be the payment's, as must the currency. */
  outletId: omittable(Code),
  amount: TypedAmount,
  currency: omittable(Currency),
  description: blankable(freeText(255)),
  /** The caller's own password, as confirmation. */
  credentials: v.object({ password: PasswordDigest }),
  businessName: Ignored,
  createdBy: Ignored,
});
export type NewRefund = v.InferOutput<typeof NewRefund>;

const Known = v.nullable(v.string());

export const Refund = v.object({
  id: v.string(),
  ...placeOfRecord,
  businessName: v.string(),
  referenceUuid: v.string(),
  linkId: Known,
  orderId: Known,
  /** As in `INV-1208`. */
  orderLabel: Known,
  payerName: Known,
  method: v.picklist(PAYMENT_METHODS),
  cardNumber: Known,
  amount: Amount,
  currency: v.string(),
  description: Known,
  status: v.picklist(REFUND_STATUSES),
  /** The gateway's own words. */
  failure: Known,
  gatewayReference: Known,
  createdAt: Instant,
  createdBy: v.string(),
  finishedAt: v.nullable(Instant),
});
export type Refund = v.InferOutput<typeof Refund>;

export const refundsReport = {
  name: 'refunds',
  columns: [
    { key: 'createdAt', type: 'instant' },
    { key: 'orderLabel', type: 'code' },
    { key: 'payerName', type: 'text' },
    { key: 'description', type: 'text' },
    { key: 'method', type: 'choice' },
    { key: 'cardNumber', type: 'code' },
    { key: 'status', type: 'choice' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'finishedAt', type: 'instant' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'createdBy', type: 'text' },
    { key: 'referenceUuid', type: 'code' },
    { key: 'gatewayReference', type: 'code' },
  ],
  mainColumns: ['createdAt', 'orderLabel', 'payerName', 'description', 'status', 'amount'],
  sortKeys: ['createdAt', 'amount'],
} as const satisfies ReportDefinition<keyof Refund>;

export const RefundCriteria = v.object({
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  /** Part of a description, an order's number or the payer's name. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(REFUND_STATUSES)),
      method: matchFilter(v.picklist(PAYMENT_METHODS)),
      currency: matchFilter(Currency),
    }),
  ),
  sort: sortBy(refundsReport.sortKeys, '-createdAt'),
});
export type RefundCriteria = v.InferOutput<typeof RefundCriteria>;

const permission = 'refunds:read';

export const refundEndpoints = {
  createRefund: defineEndpoint({
    summary: 'Refund all or part of a payment. While the gateway has not answered, it is PENDING',
    method: 'POST',
    base: 'invoicing',
    path: '/{gateway}/refund',
    permission: 'refunds:create',
    rateLimit: RATE_LIMITS.selling,
    idempotency: 'required',
    params: GatewayParams,
    body: NewRefund,
    status: 201,
    mayStayPending: true,
    response: Refund,
  }),

  listRefunds: defineEndpoint({
    ...readingCall,
    permission,
    summary: 'List refunds',
    path: '/refund',
    query: withDateRange(v.object({ ...scopeFields, ...RefundCriteria.entries, ...pageFields })),
    response: pageOf(Refund),
  }),

  getRefund: defineEndpoint({
    ...readingCall,
    permission,
    summary: 'Get a refund',
    path: '/refund/{id}',
    params: IdParams,
    response: Refund,
  }),

  exportRefunds: defineEndpoint({
    ...exportingCall,
    permission,
    summary: 'Download refunds',
    path: '/refund/export',
    body: withDateRange(
      v.object({ ...RefundCriteria.entries, ...exportFieldsOf(refundsReport.columns) }),
    ),
  }),
};
