import { toDecimal, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { isNotPaidOut } from './payout-rule';

/** All that the bank owes for: transactions by their roll-ups, and adjustments, in the same columns. */
export const SETTLED_LINES = sql`(
  SELECT merchant_id, outlet_id, settlement_date, batch_number, currency, type,
    row_count, gross_minor, fee_minor, net_minor
  FROM daily_totals
  UNION ALL
  SELECT merchant_id, outlet_id, settlement_date, batch_number, currency, 'adjustment',
    1::bigint, amount_minor::numeric, 0::numeric, amount_minor::numeric
  FROM adjustments
)`;

interface UnpaidSum {
  currency: string;
  amount: string;
  /** The day on which the oldest of these lines settled. */
  since: Day;
}

/** What had settled by a day and belongs to no payout, for each currency that has any. */
export async function settledNotPaidOut(db: Db, scope: DataScope, upTo: Day): Promise<UnpaidSum[]> {
  const { rows } = await sql<{ currency: string; net: string; since: Day }>`
    SELECT currency, sum(net_minor) AS net, min(settlement_date) AS since
    FROM ${SETTLED_LINES} line
    WHERE ${isInScope(scope, 'line')} AND settlement_date <= ${upTo} AND ${isNotPaidOut('line')}
    GROUP BY currency ORDER BY currency`.execute(db);

  return rows.map(({ currency, net, since }) => ({
    currency,
    amount: toDecimal(BigInt(net), currency),
    since,
  }));
}
