import { splitSort, type Refund, type RefundCriteria } from '@tajir/contracts';
import { orderLabel } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import {
  allOf,
  isOnDays,
  matchesFilter,
  matchesSearch,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import type { KeysetOrder } from '../../../platform/database/keyset';
import { listingOf } from '../../../platform/database/listing';
import { majorUnits } from '../../../platform/database/major-units';
import { isInScope, type DataScope } from '../../merchants';
import { wireAmount } from '../books/amounts';

export const refundRows = (db: Db) =>
  db
    .selectFrom('refunds')
    .innerJoin('payments', (join) =>
      join
        .onRef('payments.id', '=', 'refunds.payment_id')
        .onRef('payments.merchant_id', '=', 'refunds.merchant_id'),
    )
    .innerJoin('merchants', 'merchants.id', 'payments.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'payments.outlet_id')
    .leftJoin('orders', 'orders.id', 'refunds.order_id')
    .selectAll('refunds')
    .select([
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
      'orders.number as order_number',
      'payments.link_id',
      'payments.payer_name',
      'payments.method',
      'payments.card_number',
      'payments.currency',
    ]);

function matchingRefunds(db: Db, scope: DataScope, criteria: RefundCriteria, timeZone: string) {
  const { status, method, currency } = criteria.filters ?? {};
  return refundRows(db).where(
    allOf([
      isInScope(scope, 'payments'),
      isOnDays('refunds.created_at', criteria, timeZone),
      matchesSearch('refunds.search_text', criteria.search),
      matchesFilter(sql.ref('refunds.status'), status),
      matchesFilter(sql.ref('payments.method'), method),
      matchesFilter(sql.ref('payments.currency'), currency),
    ]),
  );
}

function refundOrder({ sort }: RefundCriteria): KeysetOrder {
  const values = {
    createdAt: sql.ref('refunds.created_at'),
    amount: majorUnits('refunds.amount_minor', 'payments.currency'),
  };
  return { sort, value: values[splitSort(sort).key], id: sql.ref('refunds.id') };
}

export function toRefund(row: InferResult<ReturnType<typeof refundRows>>[number]): Refund {
  return {
    id: row.id,
    merchantId: row.merchant_code,
    businessName: row.merchant_name,
    outletId: row.outlet_code,
    outletName: row.outlet_name,
    referenceUuid: row.payment_id,
    linkId: row.link_id,
    orderId: row.order_id,
    orderLabel: row.order_number === null ? null : orderLabel(row.order_number),
    payerName: row.payer_name,
    method: row.method,
    cardNumber: row.card_number,
    amount: wireAmount(row.amount_minor, row.currency),
    currency: row.currency,
    description: row.description,
    status: row.status,
    failure: row.failure,
    gatewayReference: row.gateway_reference,
    createdAt: row.created_at.toISOString(),
    createdBy: row.created_by,
    finishedAt: row.finished_at?.toISOString() ?? null,
  };
}

export const refundListing = (scope: DataScope, criteria: RefundCriteria, timeZone: string) =>
  listingOf({
    rows: (db) => matchingRefunds(db, scope, criteria, timeZone),
    order: refundOrder(criteria),
    toRecord: toRefund,
  });
