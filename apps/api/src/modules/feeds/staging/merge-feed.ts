import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { comparedRows, type StagedFeed } from './compared-rows';
import { withRollUp } from './roll-ups';
import { hasTypeColumn, type Store } from './stores';

/** Must come first, while the file's new rows can still be told from those that were there. */
export async function recordRedeliveries(trx: Db, staged: StagedFeed, store: Store) {
  await sql`
    INSERT INTO redeliveries (merchant_id, row_table, type, reference, import_id)
    SELECT merchant_id, ${store.table}, type, reference, ${staged.importId}
    FROM ${comparedRows(staged)} compared
    WHERE standing = 'stored' AND type = ANY(${[...store.types]}::text[])`.execute(trx);
}

/**
 * Stores the staged rows that belong in one table, but for those that it has already. Allowing for
 * those costs a look-up for each row, so a file that has none of them does without.
 */
export async function insertRows(
  trx: Db,
  staged: StagedFeed,
  store: Store,
  { hasStoredRows }: { hasStoredRows: boolean },
): Promise<void> {
  const { table, institutionId, importId, timeZone } = staged;
  const copied = ['reference', 'currency', 'amount_minor', ...store.copied];
  const columns = [...copied, ...Object.keys(store.computed)];
  const values = [...copied.map((column) => `s.${column}`), ...Object.values(store.computed)];
  const key = sql.raw(hasTypeColumn(store) ? 'type, reference' : 'reference');
  const skipStored = sql`ON CONFLICT (merchant_id, ${key}) DO NOTHING`;

  const insert = sql`
    INSERT INTO ${sql.table(store.table)}
      (merchant_id, outlet_id, import_id, ${sql.raw(columns.join(', '))})
    SELECT m.id, o.id, ${importId}, ${sql.raw(values.join(', '))}
    FROM ${sql.table(table)} s
    JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
    LEFT JOIN outlets o ON o.institution_id = ${institutionId} AND o.code = s.outlet_code
    LEFT JOIN terminals t ON t.institution_id = ${institutionId} AND t.code = s.terminal_code
    LEFT JOIN wallets w ON w.institution_id = ${institutionId} AND w.code = s.wallet_code
    WHERE s.type = ANY(${[...store.types]}::text[]) AND s.repeats_row IS NULL
    ORDER BY s.file_row
    ${hasStoredRows ? skipStored : sql``}`;
  await (store.rollUp ? withRollUp(store.rollUp, insert, 1, timeZone) : insert).execute(trx);
}
