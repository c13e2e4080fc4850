import { sql } from 'kysely';
import type { AuthorizationsTable } from '../../../platform/database/tables/feed-tables';

/** How far the gateway's clock and the processor's may be apart on one payment. */
const NEAR = sql`interval '1 hour'`;

/**
 * Money that a gateway moved for a link. A refund goes by its payment's RRN, so equal refunds look
 * alike, and `earlier_twins` says how many of the processor's copies are already spoken for.
 */
const gatewayMovements = sql`(
  SELECT p.merchant_id, p.id, p.id AS payment_id, 'sale' AS type, p.paid_at AS occurred_at,
    p.amount_minor, coalesce(p.gateway_reference, p.id::text) AS reference, 0 AS earlier_twins
  FROM payments p
  UNION ALL
  SELECT r.merchant_id, r.id, r.payment_id, 'refund', r.created_at,
    -r.amount_minor, coalesce(r.gateway_reference, r.id::text),
    (
      SELECT count(*) FROM refunds twin
      WHERE twin.payment_id = r.payment_id AND twin.amount_minor = r.amount_minor
        AND twin.status = 'COMPLETED' AND twin.created_at >= r.created_at - ${NEAR}
        AND (twin.created_at, twin.id) < (r.created_at, r.id)
    )
  FROM refunds r WHERE r.status = 'COMPLETED'
)`;

/** RRNs recur, so one proves nothing without the amount and the time. */
const hasProcessorsCopy = sql`(
  EXISTS (
    SELECT FROM authorizations fed
    WHERE fed.merchant_id = m.merchant_id AND fed.type = m.type AND fed.reference = m.reference
  )
  OR m.earlier_twins < (
    SELECT count(*) FROM authorizations fed
    WHERE fed.merchant_id = m.merchant_id AND fed.type = m.type AND fed.status = 'approved'
      AND fed.rrn = p.rrn AND fed.currency = p.currency AND fed.amount_minor = m.amount_minor
      AND fed.occurred_at BETWEEN m.occurred_at - ${NEAR} AND m.occurred_at + ${NEAR}
  )
)`;

/** A number like the feed's IDs, so that their index still gives the order, but below zero. */
const movementId = sql`-('x' || right(replace(m.id::text, '-', ''), 14))::bit(56)::bigint`;

type Row = Omit<AuthorizationsTable, 'id' | 'import_id'> & { id: string; import_id: string | null };

const text = sql`NULL::text`;

/** Each column of the feed's table, as a link payment fills it. */
const OF_LINK_PAYMENT: Record<keyof Row, unknown> = {
  merchant_id: sql`m.merchant_id`,
  id: movementId,
  type: sql`m.type`,
  reference: sql`m.reference`,
  import_id: sql`NULL::uuid`,
  outlet_id: sql`p.outlet_id`,
  terminal_id: sql`NULL::bigint`,
  occurred_at: sql`m.occurred_at`,
  status: sql`'approved'::text`,
  currency: sql`p.currency`,
  amount_minor: sql`m.amount_minor`,
  acquirer_fee_minor: sql`0::bigint`,
  card_number: sql`p.card_number`,
  card_type: sql`p.card_type`,
  authorization_code: sql`CASE m.type WHEN 'sale' THEN p.authorization_code END`,
  rrn: sql`p.rrn`,
  entry_mode: text,
  condition_code: text,
  response_code: sql`'00'::text`,
  response_message: text,
  posting_date: sql`NULL::date`,
  posting_status: text,
  source: sql`'ecommerce'::text`,
  station_code: text,
  station_name: text,
  station_number: text,
  pump_number: text,
  fuel_type: text,
  millilitres: sql`NULL::bigint`,
  bank_name: text,
  location: text,
};

const COLUMNS = Object.keys(OF_LINK_PAYMENT).map((column) => sql.ref(column));

/** Those of link payments and their refunds for which the processor has sent no copy. */
export const linkAuthorizations = sql`
  SELECT ${sql.join(Object.entries(OF_LINK_PAYMENT).map(([name, value]) => sql`${value} AS ${sql.ref(name)}`))}
  FROM ${gatewayMovements} m
  JOIN payments p ON p.merchant_id = m.merchant_id AND p.id = m.payment_id
  WHERE p.method = 'card' AND NOT ${hasProcessorsCopy}`;

/** Every authorization, once: the feed's, and the links', which have no `import_id`. */
export const authorizationRows = sql<Row>`(
  SELECT ${sql.join(COLUMNS)} FROM authorizations UNION ALL ${linkAuthorizations}
)`;
