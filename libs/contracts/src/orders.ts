import { RATE_TYPES } from '@tajir/domain';
import * as v from 'valibot';
import { Amount, anyCaseOf, CalendarDay, Code, Currency, freeText, Instant } from './fields';
import {
  blankable,
  NOTIFICATION_TYPES,
  omittable,
  placeOfRecord,
  TypedAmount,
  typedInteger,
} from './invoicing';
import { INVOICING_RULES } from './limits';
import { matchFilter, Search, sortBy } from './lists';
import { PaymentLink } from './payment-links';
import { Activity, Payment, PAYMENT_METHODS } from './payments';
import type { ReportDefinition } from './report';
import { fault } from './validation';

export const ORDER_STATUSES = [
  'PENDING',
  'PAID',
  'PARTIALLY_REFUNDED',
  'REFUNDED',
  'EXPIRED',
  'CANCELED',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const CustomerId = v.pipe(v.string(), v.nonEmpty(fault('customerRequired')));

export const OrderItems = v.pipe(
  v.array(v.object({ itemId: v.string(), quantity: typedInteger(1, INVOICING_RULES.stock) })),
  v.nonEmpty(fault('productRequired')),
  v.maxLength(INVOICING_RULES.orderLines),
);

/** All but the customer and the lines. */
export const orderTermFields = {
  /** Without it, that of the products. */
  currency: omittable(Currency),
  /** Each type is `percentage` unless given. */
  discountType: blankable(anyCaseOf(RATE_TYPES)),
  discountValue: blankable(TypedAmount),
  taxType: blankable(anyCaseOf(RATE_TYPES)),
  taxValue: blankable(TypedAmount),
  note: blankable(freeText(1000)),
  /** How the customer gets the link: by email, unless given. */
  notificationType: v.optional(anyCaseOf(NOTIFICATION_TYPES)),
  /** The last day on which it can be paid. Its stock returns after that. */
  expiresOn: blankable(CalendarDay),
};

/** It keeps the name and price that it was sold at. */
export const OrderLine = v.object({
  itemId: v.string(),
  name: v.string(),
  sku: v.string(),
  quantity: v.number(),
  price: Amount,
  amount: Amount,
});
export type OrderLine = v.InferOutput<typeof OrderLine>;

const Known = v.nullable(v.string());

export const Order = v.object({
  id: v.string(),
  ...placeOfRecord,
  /** From 1 for each merchant, without gaps. `label` is as in `INV-1208`. */
  number: v.number(),
  label: v.string(),
  status: v.picklist(ORDER_STATUSES),
  customerId: v.string(),
  customerName: v.string(),
  items: v.array(OrderLine),
  currency: v.string(),
  discountType: v.picklist(RATE_TYPES),
  discountValue: Amount,
  taxType: v.picklist(RATE_TYPES),
  taxValue: Amount,
  subtotal: Amount,
  discount: Amount,
  tax: Amount,
  /** Without any surcharge, which belongs to the link. */
  total: Amount,
  note: Known,
  notificationType: v.picklist(NOTIFICATION_TYPES),
  expiresOn: CalendarDay,
  /** The payment that paid it, as a refund names it. */
  referenceUuid: Known,
  paymentDate: v.nullable(Instant),
  paymentMethod: v.nullable(v.picklist(PAYMENT_METHODS)),
  deleted: v.boolean(),
  createdAt: Instant,
  createdBy: v.string(),
  updatedBy: v.string(),
});
export type Order = v.InferOutput<typeof Order>;

export const OrderDetail = v.object({
  ...Order.entries,
  /** Its latest link, which may pay other orders too. */
  link: v.nullable(PaymentLink),
  /** The one that paid it, and any flagged ones on its links. */
  payments: v.array(Payment),
  /** Earliest first. */
  timeline: v.array(Activity),
});
export type OrderDetail = v.InferOutput<typeof OrderDetail>;

export const ordersReport = {
  name: 'orders',
  columns: [
    { key: 'label', type: 'code' },
    { key: 'createdAt', type: 'instant' },
    { key: 'customerName', type: 'text' },
    { key: 'status', type: 'choice' },
    { key: 'subtotal', type: 'money' },
    { key: 'discount', type: 'money' },
    { key: 'tax', type: 'money' },
    { key: 'total', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'expiresOn', type: 'day' },
    { key: 'paymentDate', type: 'instant' },
    { key: 'paymentMethod', type: 'choice' },
    { key: 'note', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'createdBy', type: 'text' },
  ],
  mainColumns: ['label', 'createdAt', 'customerName', 'outletName', 'status', 'total'],
  sortKeys: ['createdAt', 'total'],
} as const satisfies ReportDefinition<keyof Order>;

export const OrderCriteria = v.object({
  /** Days of creation. */
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  /** Part of a number, or of the customer's name, email or phone number, or a payment's reference. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(ORDER_STATUSES)),
      currency: matchFilter(Currency),
      customerId: matchFilter(v.pipe(v.string(), v.uuid())),
      /** Of a product on one of its lines, as it was when sold. */
      sku: matchFilter(Code),
    }),
  ),
  sort: sortBy(ordersReport.sortKeys, '-createdAt'),
});
export type OrderCriteria = v.InferOutput<typeof OrderCriteria>;
