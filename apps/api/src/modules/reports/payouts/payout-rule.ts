import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';

// Which payout a line belongs to is never stored, so a late, reversed or replaced file needs no
// upkeep. `line` is the alias of a row of `transactions`, `adjustments` or `daily_totals`.

/** Batch numbers recur, so a payout pays only for what settled this many days before it, or fewer. */
export const PAYOUT_WINDOW_DAYS = 14;

/** A line without a batch number fits no payout. */
export function fitsPayout(line: string, payout: string): Condition {
  const [l, p] = [sql.table(line), sql.table(payout)];
  const window = sql.lit(PAYOUT_WINDOW_DAYS);
  // The window is stated from both sides, so that an index serves whichever is being looked for.
  return sql`(
    ${p}.merchant_id = ${l}.merchant_id
    AND ${p}.batch_number = ${l}.batch_number
    AND ${p}.currency = ${l}.currency
    AND (${p}.outlet_id IS NULL OR ${p}.outlet_id = ${l}.outlet_id)
    AND ${p}.payout_date BETWEEN ${l}.settlement_date AND ${l}.settlement_date + ${window}
    AND ${l}.settlement_date >= ${p}.payout_date - ${window}
  )`;
}

/**
 * The earliest payout that the line fits, or null. Within a day, the outlet's own payout comes before
 * the merchant's, and then the lowest reference: nothing depends on the order in which files arrived.
 */
export const payoutIdOf = (line: string): RawBuilder<string | null> => sql`(
  SELECT fitting.id FROM payouts fitting WHERE ${fitsPayout(line, 'fitting')}
  ORDER BY fitting.payout_date, fitting.outlet_id NULLS LAST, fitting.reference COLLATE "C"
  LIMIT 1
)`;

/** The first half narrows the lines by index, before the second is asked of each. */
export const belongsToPayout = (line: string, payout: string): Condition =>
  sql`(${fitsPayout(line, payout)} AND ${payoutIdOf(line)} = ${sql.table(payout)}.id)`;

export const isNotPaidOut = (line: string): Condition =>
  sql`NOT EXISTS (SELECT FROM payouts fitting WHERE ${fitsPayout(line, 'fitting')})`;
