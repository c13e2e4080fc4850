import {
  splitSort,
  type FieldFilter,
  type Institution,
  type Order,
  type OrderCriteria,
  type OrderLine,
} from '@tajir/contracts';
import { orderLabel, toDecimal, toLatinDigits } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import {
  anyOf,
  isOnDays,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import { listingOf, type Listing } from '../../../platform/database/listing';
import { majorUnits } from '../../../platform/database/major-units';
import type { OrderLinesTable } from '../../../platform/database/tables/order-tables';
import { isInScope, type DataScope } from '../../merchants';
import { fullNameOf, matchesCustomer } from '../customers/queries';
import { PLACE_COLUMNS, toOutletRecord } from '../outlet-records';

export type Line = Omit<OrderLinesTable, 'order_id' | 'position'>;

const LINES = sql<Line[]>`(
  SELECT json_agg(json_build_object(
    'product_id', product_id, 'name', name, 'sku', sku,
    'price_minor', price_minor::text, 'quantity', quantity
  ) ORDER BY position)
  FROM order_lines WHERE order_id = orders.id
)`;

const SORT_VALUES = {
  // Numbers run in the order of creation, and tell apart orders of the same instant.
  createdAt: sql`orders.number`,
  total: majorUnits('orders.total_minor', 'orders.currency'),
};

const orderRows = (db: Db) =>
  db
    .selectFrom('orders')
    .innerJoin('merchants', 'merchants.id', 'orders.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'orders.outlet_id')
    .innerJoin('customers', 'customers.id', 'orders.customer_id')
    .leftJoin('payment_allocations', 'payment_allocations.order_id', 'orders.id')
    .leftJoin('payments', 'payments.id', 'payment_allocations.payment_id')
    .selectAll('orders')
    .select([
      ...PLACE_COLUMNS,
      'customers.first_name',
      'customers.last_name',
      'payments.id as payment_id',
      'payments.method as payment_method',
      'payments.paid_at',
      LINES.as('lines'),
    ]);

export type OrderRow = InferResult<ReturnType<typeof orderRows>>[number];

const toLine = (line: Line, currency: string): OrderLine => ({
  itemId: line.product_id,
  name: line.name,
  sku: line.sku,
  quantity: line.quantity,
  price: toDecimal(BigInt(line.price_minor), currency),
  amount: toDecimal(BigInt(line.price_minor) * BigInt(line.quantity), currency),
});

export function toOrder(row: OrderRow): Order {
  const amount = (minor: string) => toDecimal(BigInt(minor), row.currency);
  return {
    ...toOutletRecord(row),
    number: row.number,
    label: orderLabel(row.number),
    status: row.status,
    customerId: row.customer_id,
    customerName: fullNameOf(row),
    items: row.lines.map((line) => toLine(line, row.currency)),
    currency: row.currency,
    discountType: row.discount_type,
    discountValue: row.discount_value,
    taxType: row.tax_type,
    taxValue: row.tax_value,
    subtotal: amount(row.subtotal_minor),
    discount: amount(row.discount_minor),
    tax: amount(row.tax_minor),
    total: amount(row.total_minor),
    note: row.note,
    notificationType: row.notification_type,
    expiresOn: row.expires_on,
    referenceUuid: row.payment_id,
    paymentDate: row.paid_at?.toISOString() ?? null,
    paymentMethod: row.payment_method,
  };
}

export const readOrder = (db: Db, id: string) =>
  orderRows(db).where('orders.id', '=', id).executeTakeFirstOrThrow();

function matchesOrder(typed = '', institution: Institution): Condition {
  // The reference on a receipt is its payment's ID.
  if (isUuid(typed)) return sql`payments.id = ${typed}`;

  const text = toLatinDigits(typed).replace(/^#/, '');
  const matchesLabel = matchesSearch(sql`'inv-' || orders.number`, text);
  // Many phone numbers hold any given few digits, which would bury the order.
  if (/^[1-9]\d{0,2}$/.test(text)) return matchesLabel;

  // Nor must the first letters of a name match every label.
  const mayBeLabel = /^(inv|\d)/i.test(text);
  return anyOf([matchesCustomer(typed, institution), ...(mayBeLabel ? [matchesLabel] : [])]);
}

function hasLineWith(sku?: FieldFilter): Condition {
  if (!sku) return sql`TRUE`;
  return sql`EXISTS (
    SELECT FROM order_lines WHERE order_id = orders.id AND ${matchesFilter(sql.ref('sku'), sku)}
  )`;
}

export function orderListing(
  scope: DataScope,
  { search, filters, sort, ...days }: OrderCriteria,
  institution: Institution,
): Listing<Order> {
  return listingOf({
    rows: (db) =>
      orderRows(db)
        .where(isInScope(scope, 'orders'))
        .where('orders.deleted_at', 'is', null)
        .where(isOnDays('orders.created_at', days, institution.timeZone))
        .where(matchesOrder(search, institution))
        .where(matchesFilter(sql.ref('orders.status'), filters?.status))
        .where(matchesFilter(sql.ref('orders.currency'), filters?.currency))
        .where(matchesFilter(sql.ref('orders.customer_id'), filters?.customerId))
        .where(hasLineWith(filters?.sku)),
    order: { sort, value: SORT_VALUES[splitSort(sort).key], id: sql.ref('orders.id') },
    toRecord: toOrder,
  });
}
