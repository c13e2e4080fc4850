import { sql, type Expression } from 'kysely';
import type { AuthorizationsTable } from '../../../platform/database/tables/feed-tables';

/** How far the gateway's clock and the processor's may be apart on one payment. */
const NEAR = sql`interval '1 hour'`;

/** Money that a gateway moved for a link. `source`, as `p`, has the payment's columns. */
interface Movement extends Record<
  'source' | 'id' | 'occurredAt' | 'amountMinor' | 'reference' | 'earlierTwins',
  Expression<unknown>
> {
  type: 'sale' | 'refund';
}

const SALE: Movement = {
  type: 'sale',
  source: sql`payments`,
  id: sql`p.id`,
  occurredAt: sql`p.paid_at`,
  amountMinor: sql`p.amount_minor`,
  reference: sql`coalesce(p.gateway_reference, p.id::text)`,
  earlierTwins: sql`0`,
};

/**
 * A refund goes by its payment's RRN, so equal refunds look alike, and `earlierTwins` says how many
 * of the processor's copies are already spoken for.
 */
const REFUND: Movement = {
  type: 'refund',
  source: sql`(
    SELECT payments.*, r.id AS refund_id, r.created_at AS refunded_at,
      r.amount_minor AS refund_minor, r.gateway_reference AS refund_reference,
      (
        SELECT count(*) FROM refunds twin
        WHERE twin.payment_id = r.payment_id AND twin.amount_minor = r.amount_minor
          AND twin.status = 'COMPLETED' AND twin.created_at >= r.created_at - ${NEAR}
          AND (twin.created_at, twin.id) < (r.created_at, r.id)
      ) AS earlier_twins
    FROM refunds r JOIN payments ON (payments.merchant_id, payments.id) = (r.merchant_id, r.payment_id)
    WHERE r.status = 'COMPLETED'
  )`,
  id: sql`p.refund_id`,
  occurredAt: sql`p.refunded_at`,
  amountMinor: sql`-p.refund_minor`,
  reference: sql`coalesce(p.refund_reference, p.refund_id::text)`,
  earlierTwins: sql`p.earlier_twins`,
};

/** RRNs recur, so one proves nothing without the amount and the time. */
function hasProcessorsCopy(m: Movement) {
  const isAlike = sql`fed.merchant_id = anchor.merchant_id AND fed.type = ${sql.lit(m.type)}`;
  return sql`(
    EXISTS (SELECT FROM authorizations fed WHERE ${isAlike} AND fed.reference = ${m.reference})
    OR ${m.earlierTwins} < (
      SELECT count(*) FROM authorizations fed
      WHERE ${isAlike} AND fed.status = 'approved'
        AND fed.rrn = p.rrn AND fed.currency = p.currency AND fed.amount_minor = ${m.amountMinor}
        AND fed.occurred_at BETWEEN ${m.occurredAt} - ${NEAR} AND ${m.occurredAt} + ${NEAR}
    )
  )`;
}

/** A number like the feed's IDs, so that their index still gives the order, but below zero. */
const numberOf = (uuid: Expression<unknown>) =>
  sql`-('x' || right(replace(${uuid}::text, '-', ''), 14))::bit(56)::bigint`;

type Row = Omit<AuthorizationsTable, 'id' | 'import_id'> & { id: string; import_id: string | null };

const text = sql`NULL::text`;

/** Each column of the feed's table, as a link payment fills it. */
const valuesOf = (m: Movement): Record<keyof Row, unknown> => ({
  merchant_id: sql`anchor.merchant_id`,
  id: numberOf(m.id),
  type: sql`${sql.lit(m.type)}::text`,
  reference: m.reference,
  import_id: sql`NULL::uuid`,
  outlet_id: sql`p.outlet_id`,
  terminal_id: sql`NULL::bigint`,
  occurred_at: m.occurredAt,
  status: sql`'approved'::text`,
  currency: sql`p.currency`,
  amount_minor: m.amountMinor,
  acquirer_fee_minor: sql`0::bigint`,
  card_number: sql`p.card_number`,
  card_type: sql`p.card_type`,
  authorization_code: m.type === 'sale' ? sql`p.authorization_code` : text,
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
});

const COLUMNS = Object.keys(valuesOf(SALE)).map((column) => sql.ref(column));

const rowsOf = (movement: Movement) => sql`
  SELECT ${sql.join(Object.entries(valuesOf(movement)).map(([name, value]) => sql`${value} AS ${sql.ref(name)}`))}
  FROM ${movement.source} p
  JOIN merchant_anchors anchor ON anchor.merchant_id = p.merchant_id
  WHERE p.method = 'card' AND NOT ${hasProcessorsCopy(movement)}`;

/** Those of link payments and their refunds for which the processor has sent no copy. */
export const linkAuthorizations = sql`${rowsOf(SALE)} UNION ALL ${rowsOf(REFUND)}`;

/** Every authorization, once: the feed's, and the links', which have no `import_id`. */
export const authorizationRows = sql<Row>`(
  SELECT ${sql.join(COLUMNS)} FROM authorizations UNION ALL ${linkAuthorizations}
)`;
