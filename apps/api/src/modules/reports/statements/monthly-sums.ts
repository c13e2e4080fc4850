import type { TaxMonth } from '@tajir/contracts';
import { toDecimal, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import {
  grossOf,
  MOVEMENT_SUMS,
  netOf,
  sumOfTypes,
  toMovement,
  type MovementSums,
} from '../payouts/movement';
import { SETTLED_LINES } from '../payouts/settled-lines';
import type { Books } from './books';

export interface MonthRow extends MovementSums {
  currency: string;
  /** Its first day. */
  month: Day;
}

export interface BalancedMonthRow extends MonthRow {
  payouts: string;
  opening: string;
  closing: string;
}

const monthOf = (column: string) => sql`date_trunc('month', ${sql.ref(column)}::timestamp)::date`;

/** The months in which something settled. */
export const settledMonths = ({ merchant }: Books) => sql<MonthRow>`(
  SELECT currency, ${monthOf('settlement_date')} AS month, ${MOVEMENT_SUMS}
  FROM ${SETTLED_LINES} line WHERE merchant_id = ${merchant.id}
  GROUP BY 1, 2
)`;

/**
 * Every month of every currency, from its first movement or opening balance up to today, with its
 * balances. An opening balance fixes its own month, and the others are counted from there in both
 * directions, so a late file for an earlier month cannot move it. Without one, the first month opens at 0.
 */
export const balancedMonths = ({ merchant, today }: Books) => sql<BalancedMonthRow>`(
  WITH entered AS (
    SELECT currency, month, amount_minor FROM opening_balances WHERE merchant_id = ${merchant.id}
  ), movements AS (
    SELECT currency, ${monthOf('settlement_date')} AS month, type, sum(row_count) AS row_count,
      sum(gross_minor) AS gross_minor, sum(fee_minor) AS fee_minor, sum(net_minor) AS net_minor
    FROM ${SETTLED_LINES} line WHERE merchant_id = ${merchant.id} GROUP BY 1, 2, 3
    UNION ALL
    SELECT currency, ${monthOf('payout_date')}, 'payout', count(*), 0, 0, -sum(amount_minor)
    FROM payouts WHERE merchant_id = ${merchant.id} GROUP BY 1, 2
  ), calendar AS (
    SELECT currency, generate_series(
      min(month)::timestamp, greatest(max(month), ${today}::date)::timestamp, interval '1 month'
    )::date AS month
    FROM (SELECT currency, month FROM movements UNION SELECT currency, month FROM entered) known
    GROUP BY currency
  ), months AS (
    SELECT currency, month, ${MOVEMENT_SUMS},
      -${sumOfTypes('net_minor', ['payout'])} AS payouts, coalesce(sum(net_minor), 0) AS change
    FROM calendar LEFT JOIN movements line USING (currency, month)
    GROUP BY currency, month
  ), closed AS (
    SELECT months.*,
      coalesce(entered.amount_minor, 0)
        - coalesce(sum(change) FILTER (WHERE months.month < entered.month) OVER whole, 0)
        + sum(change) OVER (whole ORDER BY months.month) AS closing
    FROM months LEFT JOIN entered USING (currency)
    WINDOW whole AS (PARTITION BY currency)
  )
  SELECT *, closing - change AS opening FROM closed
)`;

export function toTaxMonth({ merchant }: Books, row: MonthRow): TaxMonth {
  const { currency } = row;
  const month = row.month.slice(0, 'YYYY-MM'.length);
  return {
    id: `${month}-${currency}`,
    merchantId: merchant.code,
    merchantName: merchant.name,
    month,
    currency,
    ...toMovement(row, currency),
    gross: toDecimal(grossOf(row), currency),
    net: toDecimal(netOf(row), currency),
  };
}
