import { sql } from 'kysely';
import type { StagingTable } from './staging-table';

/** A file's rows, waiting to join an institution's. */
export interface StagedFeed {
  importId: string;
  institutionId: string;
  timeZone: string;
  table: StagingTable;
}

export type Standing = 'new' | 'stored' | 'repeated' | 'conflict';

/**
 * The staged rows, each with its `merchant_id` and its `standing`: how it compares with an earlier
 * row of the same key, be that in the database or, for `repeated`, further up in the file.
 */
export function comparedRows({ table, institutionId }: StagedFeed) {
  return sql`(
    SELECT s.*, m.id AS merchant_id,
      CASE
        WHEN earlier.currency IS NULL THEN 'new'
        WHEN (s.currency, s.amount_minor, s.mdr_minor, s.dcc_fee_minor, s.acquirer_fee_minor)
          <> (earlier.currency, earlier.amount, earlier.mdr, earlier.dcc_fee, earlier.acquirer_fee)
          THEN 'conflict'
        WHEN s.repeats_row IS NULL THEN 'stored'
        ELSE 'repeated'
      END AS standing,
      earlier.currency AS earlier_currency,
      earlier.amount AS earlier_amount,
      earlier.mdr + earlier.dcc_fee + earlier.acquirer_fee AS earlier_fee
    FROM ${sql.table(table)} s
    LEFT JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
    LEFT JOIN ${sql.table(table)} f
      ON f.file_row = s.repeats_row AND f.file_row IN (SELECT repeats_row FROM ${sql.table(table)})
    LEFT JOIN transactions t ON (t.merchant_id, t.type, t.reference) = (m.id, s.type, s.reference)
    LEFT JOIN adjustments a
      ON s.type = 'adjustment' AND (a.merchant_id, a.reference) = (m.id, s.reference)
    LEFT JOIN payouts p ON s.type = 'payout' AND (p.merchant_id, p.reference) = (m.id, s.reference)
    CROSS JOIN LATERAL (
      SELECT coalesce(f.currency, t.currency, a.currency, p.currency) AS currency,
        coalesce(f.amount_minor, t.amount_minor, a.amount_minor, p.amount_minor) AS amount,
        coalesce(f.mdr_minor, t.mdr_minor, 0) AS mdr,
        coalesce(f.dcc_fee_minor, t.dcc_fee_minor, 0) AS dcc_fee,
        coalesce(f.acquirer_fee_minor, t.acquirer_fee_minor, 0) AS acquirer_fee
    ) earlier
  )`;
}
