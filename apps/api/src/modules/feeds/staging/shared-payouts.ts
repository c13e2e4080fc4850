import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { StagedFeed } from './compared-rows';
import { DERIVED_REFERENCE } from './row-key';

/**
 * One payout may come in a settlement file and in the payouts feed, with a reference in only one
 * of them. A staged payout that is a stored one in all else therefore takes the stored one's key.
 */
export async function sharePayoutKeys(trx: Db, { table, institutionId }: StagedFeed) {
  const staged = sql.table(table);
  await sql`
    WITH alike AS MATERIALIZED (
      SELECT s.file_row, s.merchant_code, p.id, p.reference
      FROM ${staged} s
      JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
      JOIN payouts p ON (p.merchant_id, p.payout_date, p.currency, p.amount_minor)
        = (m.id, s.settlement_date, s.currency, s.amount_minor)
      LEFT JOIN outlets o ON (o.merchant_id, o.id) = (p.merchant_id, p.outlet_id)
      WHERE s.type = 'payout' AND s.repeats_row IS NULL
        AND (s.reference ~ ${DERIVED_REFERENCE} OR p.reference ~ ${DERIVED_REFERENCE})
        AND ltrim(s.batch_number, '0') IS NOT DISTINCT FROM ltrim(p.batch_number, '0')
        AND s.outlet_code IS NOT DISTINCT FROM o.code
        AND NOT EXISTS (
          SELECT FROM payouts WHERE (merchant_id, reference) = (p.merchant_id, s.reference)
        )
    ), pairs AS (
      SELECT file_row, reference,
        dense_rank() OVER (PARTITION BY merchant_code, id ORDER BY file_row) AS staged_rank,
        dense_rank() OVER (PARTITION BY file_row ORDER BY id) AS stored_rank
      FROM alike WHERE NOT EXISTS (
        SELECT FROM ${staged}
        WHERE (merchant_code, type, reference) = (alike.merchant_code, 'payout', alike.reference)
      )
    )
    UPDATE ${staged} s SET reference = pairs.reference FROM pairs
    WHERE s.file_row = pairs.file_row AND staged_rank = stored_rank`.execute(trx);
}

/** A settlement file does not name a payout's account, so the first file that does supplies it. */
export async function supplyAccounts(trx: Db, { table, institutionId, importId }: StagedFeed) {
  await sql`
    UPDATE payouts p
    SET account_number = s.account_number, bank_name = s.bank_name, account_import_id = ${importId}
    FROM ${sql.table(table)} s
    JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
    WHERE (p.merchant_id, p.reference) = (m.id, s.reference) AND s.repeats_row IS NULL
      AND p.account_import_id IS NULL
      AND coalesce(s.account_number, s.bank_name) IS NOT NULL`.execute(trx);
}

/** An account goes with the import that supplied it, unless another payouts file has the payout. */
export async function withdrawAccounts(trx: Db, importId: string) {
  await sql`
    WITH heirs AS MATERIALIZED (
      SELECT DISTINCT ON (p.merchant_id, p.id) p.merchant_id, p.id, heir.id AS import_id
      FROM payouts p
      LEFT JOIN redeliveries r ON (r.merchant_id, r.row_table, r.type, r.reference)
        = (p.merchant_id, 'payouts', 'payout', p.reference)
      JOIN imports heir ON heir.id IN (p.import_id, r.import_id)
      WHERE p.account_import_id = ${importId} AND heir.kind = 'payouts' AND heir.id <> ${importId}
      ORDER BY p.merchant_id, p.id, heir.status_since
    )
    UPDATE payouts p SET account_import_id = heirs.import_id FROM heirs
    WHERE (p.merchant_id, p.id) = (heirs.merchant_id, heirs.id)`.execute(trx);
  await sql`
    UPDATE payouts SET account_import_id = NULL, account_number = NULL, bank_name = NULL
    WHERE account_import_id = ${importId}`.execute(trx);
}
