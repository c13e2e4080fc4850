import type { Payment } from '@tajir/contracts';
import { sumOf } from '@tajir/domain';
import { sql, type Selectable } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import type { PaymentsTable, RefundsTable } from '../../../platform/database/tables/payment-tables';
import { wireAmount } from '../books/amounts';

export type PaymentRow = Selectable<PaymentsTable>;
export type RefundRow = Selectable<RefundsTable>;

/** What the processor has taken back from a card payment, less what it has returned. */
async function chargedBack(db: Db, payment: PaymentRow): Promise<bigint> {
  const { merchant_id, rrn, currency, card_number, paid_at } = payment;
  if (!rrn) return 0n;

  const { rows } = await sql<{ minor: string }>`
    SELECT coalesce(sum(
      CASE type WHEN 'chargeback' THEN 1 ELSE -1 END
        * abs(CASE currency WHEN ${currency} THEN amount_minor ELSE original_amount_minor END)
    ), 0)::text AS minor
    FROM transactions
    WHERE merchant_id = ${merchant_id} AND type IN ('chargeback', 'chargeback_reversal')
      AND rrn = ${rrn} AND ${currency} IN (currency, original_currency)
      -- RRNs recur, so the card and the time must fit too. A file may give only the day.
      AND coalesce(right(card_number, 4) = right(${card_number}::text, 4), TRUE)
      AND occurred_at > ${paid_at}::timestamptz - interval '1 day'
  `.execute(db);
  return atLeastZero(BigInt(rows[0]?.minor ?? 0));
}

const atLeastZero = (minor: bigint) => (minor > 0n ? minor : 0n);
const smallerOf = (a: bigint, b: bigint) => (a < b ? a : b);

function balanceOf(paidMinor: string, refunds: RefundRow[]) {
  const sum = (rows: RefundRow[]) => sumOf(rows.map((row) => BigInt(row.amount_minor)));
  return {
    paid: BigInt(paidMinor),
    refunded: sum(refunds.filter(({ status }) => status === 'COMPLETED')),
    refundable: BigInt(paidMinor) - sum(refunds.filter(({ status }) => status !== 'FAILED')),
  };
}

/** What has been refunded of a payment and of each order that it paid, and what still can be. */
export async function readBalances(db: Db, payment: PaymentRow) {
  const refunds = await db
    .selectFrom('refunds')
    .selectAll()
    .where('payment_id', '=', payment.id)
    .orderBy('created_at')
    .execute();
  const allocations = await db
    .selectFrom('payment_allocations')
    .innerJoin('orders', 'orders.id', 'payment_allocations.order_id')
    .select(['order_id as orderId', 'orders.number as orderNumber', 'amount_minor'])
    .where('payment_id', '=', payment.id)
    .orderBy('orders.number')
    .execute();

  const whole = balanceOf(payment.amount_minor, refunds);
  const refundable = atLeastZero(whole.refundable - (await chargedBack(db, payment)));
  return {
    ...whole,
    refundable,
    refunds,
    orders: allocations.map(({ amount_minor, ...order }) => {
      const own = balanceOf(
        amount_minor,
        refunds.filter(({ order_id }) => order_id === order.orderId),
      );
      return { ...order, ...own, refundable: smallerOf(own.refundable, refundable) };
    }),
  };
}

export async function toPayment(db: Db, row: PaymentRow): Promise<Payment> {
  const wire = (minor: string | bigint) => wireAmount(minor, row.currency);
  const balances = await readBalances(db, row);
  return {
    id: row.id,
    method: row.method,
    amount: wire(row.amount_minor),
    surcharge: wire(row.surcharge_minor),
    currency: row.currency,
    paidAt: row.paid_at.toISOString(),
    flag: row.flag,
    gatewayReference: row.gateway_reference,
    cardNumber: row.card_number,
    cardType: row.card_type,
    rrn: row.rrn,
    authorizationCode: row.authorization_code,
    refunded: wire(balances.refunded),
    refundable: wire(balances.refundable),
    allocations: balances.orders.map(({ paid, refunded, refundable, ...order }) => ({
      ...order,
      amount: wire(paid),
      refunded: wire(refunded),
      refundable: wire(refundable),
    })),
    refunds: balances.refunds.map((refund) => ({
      id: refund.id,
      orderId: refund.order_id,
      amount: wire(refund.amount_minor),
      status: refund.status,
      createdAt: refund.created_at.toISOString(),
    })),
  };
}

export function readPayment(db: Db, id: string): Promise<PaymentRow> {
  return db.selectFrom('payments').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

async function paymentsWhere(db: Db, condition: Condition): Promise<Payment[]> {
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where(condition)
    .orderBy('paid_at')
    .execute();
  return Promise.all(rows.map((row) => toPayment(db, row)));
}

export const paymentsOfLink = (db: Db, linkId: string) =>
  paymentsWhere(db, sql`link_id = ${linkId}`);

/** The one that paid it, and any flagged ones on its links. */
export const paymentsOfOrder = (db: Db, orderId: string) =>
  paymentsWhere(
    db,
    sql`id IN (
      SELECT payment_id FROM payment_allocations WHERE order_id = ${orderId}
      UNION
      SELECT flagged.id FROM payments flagged JOIN link_orders USING (link_id)
      WHERE order_id = ${orderId} AND flagged.flag IS NOT NULL
    )`,
  );
