import { sql, type RawBuilder } from 'kysely';

/** A table of a feed's sums by day. Its unique key is named `<table>_key`. */
export interface RollUp {
  table: 'daily_totals' | 'authorization_totals';
  /** Holds the day of `occurred_at`, in the institution's time zone. */
  dayColumn: string;
  /** The rest of its key, as the feed's table has it. */
  keys: readonly string[];
  /** The columns of the feed's table that `sums` needs. */
  amounts: readonly string[];
  sums: Record<string, string>;
}

const SHARED_KEYS = ['merchant_id', 'outlet_id', 'currency', 'type', 'source'];

export const DAILY_TOTALS: RollUp = {
  table: 'daily_totals',
  dayColumn: 'transaction_date',
  keys: [...SHARED_KEYS, 'settlement_date', 'batch_number'],
  amounts: ['amount_minor', 'net_minor'],
  sums: {
    row_count: 'count(*)',
    gross_minor: 'sum(amount_minor)',
    fee_minor: 'sum(amount_minor - net_minor)',
    net_minor: 'sum(net_minor)',
  },
};

export const AUTHORIZATION_TOTALS: RollUp = {
  table: 'authorization_totals',
  dayColumn: 'authorization_date',
  keys: [...SHARED_KEYS, 'status'],
  amounts: ['amount_minor', 'acquirer_fee_minor'],
  sums: {
    row_count: 'count(*)',
    gross_minor: 'sum(amount_minor)',
    net_minor: 'sum(amount_minor - acquirer_fee_minor)',
  },
};

const list = (items: readonly string[]) => sql.raw(items.join(', '));

/** Adds a relation's rows to the roll-up (`sign` 1), or takes them out of it (-1). */
export function addToRollUp(
  { table, dayColumn, keys, sums }: RollUp,
  rows: RawBuilder<unknown>,
  sign: 1 | -1,
  timeZone: string,
) {
  const totals = Object.keys(sums);
  return sql`
    INSERT INTO ${sql.table(table)} AS totals (${list([dayColumn, ...keys, ...totals])})
    SELECT (occurred_at AT TIME ZONE ${timeZone})::date AS day, ${list(keys)},
      ${list(Object.values(sums).map((sum) => `${sign} * ${sum}`))}
    FROM ${rows}
    GROUP BY day, ${list(keys)}
    -- So that a merchant's day lies together on disk.
    ORDER BY day, merchant_id
    ON CONFLICT ON CONSTRAINT ${sql.id(`${table}_key`)} DO UPDATE SET
      ${list(totals.map((total) => `${total} = totals.${total} + excluded.${total}`))}`;
}

/**
 * Runs an INSERT into a feed's table (`sign` 1) or a DELETE from it (-1), and moves the roll-up by
 * what it returns, so that the two cannot come apart. Gives the number of those rows as `rows`.
 */
export function withRollUp(
  rollUp: RollUp,
  change: RawBuilder<unknown>,
  sign: 1 | -1,
  timeZone: string,
) {
  return sql<{ rows: number }>`
    WITH changed AS (
      ${change} RETURNING occurred_at, ${list([...rollUp.keys, ...rollUp.amounts])}
    ), rolled_up AS (
      ${addToRollUp(rollUp, sql.table('changed'), sign, timeZone)}
    )
    SELECT count(*)::integer AS rows FROM changed`;
}
