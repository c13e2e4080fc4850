import { sql, type RawBuilder } from 'kysely';

/**
 * Runs an INSERT into transactions (`sign` 1) or a DELETE from them (-1), and moves the roll-ups by
 * what it returns, so that the two cannot come apart. Gives the number of transactions as `rows`.
 */
export function withDailyTotals(change: RawBuilder<unknown>, sign: 1 | -1, timeZone: string) {
  const by = sql.lit(sign);
  return sql<{ rows: number }>`
    WITH changed AS (
      ${change}
      RETURNING merchant_id, occurred_at, settlement_date, outlet_id, currency, type, source,
        batch_number, amount_minor, net_minor
    ), rolled_up AS (
      INSERT INTO daily_totals AS totals (
        merchant_id, transaction_date, settlement_date, outlet_id, currency, type, source,
        batch_number, row_count, gross_minor, fee_minor, net_minor
      )
      SELECT merchant_id, (occurred_at AT TIME ZONE ${timeZone})::date AS transaction_date,
        settlement_date, outlet_id, currency, type, source, batch_number, ${by} * count(*),
        ${by} * sum(amount_minor), ${by} * sum(amount_minor - net_minor), ${by} * sum(net_minor)
      FROM changed
      GROUP BY merchant_id, transaction_date, settlement_date, outlet_id, currency, type, source,
        batch_number
      ON CONFLICT ON CONSTRAINT daily_totals_key DO UPDATE SET
        row_count = totals.row_count + excluded.row_count,
        gross_minor = totals.gross_minor + excluded.gross_minor,
        fee_minor = totals.fee_minor + excluded.fee_minor,
        net_minor = totals.net_minor + excluded.net_minor
    )
    SELECT count(*)::integer AS rows FROM changed`;
}
