import { SOLD_STATUSES, type SoldProduct } from '@tajir/contracts';
import { toDecimal, type DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays, isOneOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';

const PRODUCTS_PER_CURRENCY = 10;

type Sold = Record<'currency' | 'sku' | 'name' | 'quantity' | 'amount', string>;

async function hasInvoicing(db: Db, scope: DataScope): Promise<boolean> {
  const ids = scope.merchants.map(({ id }) => id);
  const merchants = db.selectFrom('merchants').select('id').where('id', 'in', ids);
  return Boolean(await merchants.where('is_invoicing_enabled', '=', true).executeTakeFirst());
}

/**
 * From the paid orders that were made in the period, as the orders list dates them. Each outlet has
 * its own products, so a SKU is what makes them the same. Nothing where invoicing is off.
 */
export async function bestSellers(
  db: Db,
  scope: DataScope,
  period: Partial<DayRange>,
  timeZone: string,
): Promise<{ currency: string; product: SoldProduct }[] | undefined> {
  if (!(await hasInvoicing(db, scope))) return undefined;

  const { rows } = await sql<Sold>`
    SELECT * FROM (
      SELECT orders.currency, line.sku,
        (array_agg(line.name ORDER BY orders.number DESC))[1] AS name,
        sum(line.quantity) AS quantity,
        sum(line.price_minor * line.quantity) AS amount,
        row_number() OVER (
          PARTITION BY orders.currency ORDER BY sum(line.price_minor * line.quantity) DESC, line.sku
        ) AS place
      FROM orders JOIN order_lines line ON line.order_id = orders.id
      WHERE ${isInScope(scope, 'orders')}
        AND ${isOneOf(sql.ref('orders.status'), SOLD_STATUSES)}
        AND ${isOnDays('orders.created_at', period, timeZone)}
      GROUP BY orders.currency, line.sku
    ) sold
    WHERE place <= ${PRODUCTS_PER_CURRENCY} ORDER BY place`.execute(db);

  return rows.map(({ currency, sku, name, quantity, amount }) => ({
    currency,
    product: { sku, name, quantity: Number(quantity), amount: toDecimal(BigInt(amount), currency) },
  }));
}
