import type { CustomerDetail } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';

const IS_OPEN = sql`orders.status = 'PENDING'`;

const REFUNDED = sql`(
  SELECT coalesce(sum(amount_minor), 0) FROM refunds
  WHERE refunds.payment_id = paid.payment_id AND refunds.order_id = orders.id
    AND refunds.status = 'COMPLETED'
)`;

export async function customerBalances(
  db: Db,
  customerId: string,
): Promise<CustomerDetail['balances']> {
  const rows = await db
    .selectFrom('orders')
    .leftJoin('payment_allocations as paid', 'paid.order_id', 'orders.id')
    .select([
      'orders.currency',
      sql<string>`count(*) FILTER (WHERE ${IS_OPEN})`.as('open_orders'),
      sql<string>`coalesce(sum(total_minor) FILTER (WHERE ${IS_OPEN}), 0)::text`.as('open'),
      sql<string>`coalesce(sum(paid.amount_minor - ${REFUNDED}), 0)::text`.as('paid'),
    ])
    .where('orders.customer_id', '=', customerId)
    .where('orders.status', 'not in', ['CANCELED', 'EXPIRED'])
    .groupBy('orders.currency')
    .orderBy('orders.currency')
    .execute();

  return rows.map(({ currency, open_orders, open, paid }) => ({
    currency,
    openOrders: Number(open_orders),
    open: toDecimal(BigInt(open), currency),
    paid: toDecimal(BigInt(paid), currency),
  }));
}
