import { splitSort, type LinkCriteria, type PaymentLink } from '@tajir/contracts';
import { sql, type InferResult } from 'kysely';
import {
  allOf,
  anyOf,
  isOnDays,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { KeysetOrder } from '../../../platform/database/keyset';
import { listingOf } from '../../../platform/database/listing';
import { majorUnits } from '../../../platform/database/major-units';
import type { Services } from '../../../platform/services';
import { isInScope, type DataScope } from '../../merchants';
import { wireAmount } from '../books/amounts';
import { payerUrl, totalOf } from './stored-link';

const NEEDS_ATTENTION = sql<boolean>`EXISTS (
  SELECT FROM payments flagged
  WHERE flagged.link_id = link.id AND flagged.flag IS NOT NULL AND flagged.amount_minor > (
    SELECT coalesce(sum(amount_minor), 0) FROM refunds
    WHERE payment_id = flagged.id AND status = 'COMPLETED'
  )
)`;

export const linkRows = (db: Db) =>
  db
    .selectFrom('payment_links as link')
    .innerJoin('merchants', 'merchants.id', 'link.merchant_id')
    .innerJoin('outlets', 'outlets.id', 'link.outlet_id')
    .leftJoin('payments', (join) =>
      join.onRef('payments.link_id', '=', 'link.id').on('payments.flag', 'is', null),
    )
    .selectAll('link')
    .select([
      'merchants.code as merchant_code',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
      'payments.id as payment_id',
      'payments.paid_at',
      NEEDS_ATTENTION.as('needs_attention'),
    ]);

/** A payer who calls quotes the reference on their receipt, which is the payment's ID. */
function matchesLink(typed = ''): Condition {
  if (!isUuid(typed)) return matchesSearch('link.search_text', typed);
  return anyOf([matchesSearch('link.search_text', typed), sql`payments.id = ${typed}`]);
}

function matchingLinks(db: Db, scope: DataScope, criteria: LinkCriteria, timeZone: string) {
  const { status, type, currency, parentId, attention } = criteria.filters ?? {};
  return linkRows(db).where(
    allOf([
      isInScope(scope, 'link'),
      isOnDays('link.created_at', criteria, timeZone),
      matchesLink(criteria.search),
      matchesFilter(sql.ref('link.status'), status),
      matchesFilter(sql.ref('link.type'), type),
      matchesFilter(sql.ref('link.currency'), currency),
      matchesFilter(sql.ref('link.parent_id'), parentId),
      matchesFilter(sql`CASE WHEN ${NEEDS_ATTENTION} THEN 'flagged' END`, attention),
    ]),
  );
}

function linkOrder({ sort }: LinkCriteria): KeysetOrder {
  const values = {
    createdAt: sql.ref('link.created_at'),
    amount: majorUnits('link.amount_minor', 'link.currency'),
  };
  return { sort, value: values[splitSort(sort).key], id: sql.ref('link.id') };
}

export function toLink(
  services: Services,
  row: InferResult<ReturnType<typeof linkRows>>[number],
): PaymentLink {
  const { currency } = row;
  return {
    paymentMethod: 'card',
    ...row.further_fields,
    id: row.id,
    merchantId: row.merchant_code,
    outletId: row.outlet_code,
    outletName: row.outlet_name,
    type: row.type,
    status: row.status,
    url: row.token && payerUrl(services, row.token),
    amount: wireAmount(row.amount_minor, currency),
    surcharge: wireAmount(row.surcharge_minor, currency),
    total: wireAmount(totalOf(row).minor, currency),
    currency,
    description: row.description,
    payerName: row.payer_name,
    email: row.email,
    phone: row.phone,
    notificationType: row.notification_type,
    language: row.language,
    expiresOn: row.expires_on,
    remindAfterDays: row.remind_after_days,
    cancellationDate: row.cancels_on,
    frequency: row.frequency_days,
    count: row.instalment_count,
    sentCount: row.instalments_sent,
    nextDate: row.next_instalment_on,
    parentId: row.parent_id,
    instalment: row.instalment,
    referenceUuid: row.payment_id,
    paidAt: row.paid_at?.toISOString() ?? null,
    needsAttention: row.needs_attention,
    createdAt: row.created_at.toISOString(),
    createdBy: row.created_by,
  };
}

export const linkListing = (
  services: Services,
  scope: DataScope,
  criteria: LinkCriteria,
  timeZone: string,
) =>
  listingOf({
    rows: (db) => matchingLinks(db, scope, criteria, timeZone),
    order: linkOrder(criteria),
    toRecord: (row) => toLink(services, row),
  });
