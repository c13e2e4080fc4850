import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { StagingTable } from './staging-table';

const MERCHANT = { table: 'merchants', column: 'merchant_code' };

/** Matched only within their merchant, which is why that comes first. */
const BELONGINGS = [
  { table: 'outlets', column: 'outlet_code' },
  { table: 'terminals', column: 'terminal_code' },
  { table: 'wallets', column: 'wallet_code' },
];

/**
 * Gives `3002` the code of the stored terminal `00003002`, rather than create its twin. A number
 * is changed only if no record has it, and exactly one has it but for leading zeros.
 */
export async function matchStrippedCodes(trx: Db, institutionId: string, staging: StagingTable) {
  const staged = sql.table(staging);
  for (const place of [MERCHANT, ...BELONGINGS]) {
    const [table, column] = [sql.table(place.table), sql.ref(place.column)];
    // A merchant's code is only ever lengthened, since one with zeros of its own may be a stranger's.
    const isOwn =
      place === MERCHANT
        ? sql`written.code NOT LIKE '0%'`
        : sql`stored.merchant_id = (SELECT id FROM merchants
            WHERE (institution_id, code) = (${institutionId}, written.merchant))`;

    const { rows } = await sql<{ merchant: string; code: string; stored: string }>`
      SELECT written.merchant, written.code, min(stored.code) AS stored
      FROM (SELECT DISTINCT merchant_code AS merchant, ${column} AS code FROM ${staged}) written
      JOIN ${table} stored ON stored.institution_id = ${institutionId}
        AND ltrim(stored.code, '0') = ltrim(written.code, '0') AND ${isOwn}
      WHERE written.code ~ '^[0-9]+$' AND NOT EXISTS (
        SELECT FROM ${table} WHERE (institution_id, code) = (${institutionId}, written.code))
      GROUP BY written.merchant, written.code HAVING count(*) = 1`.execute(trx);
    if (rows.length === 0) continue;

    await sql`
      UPDATE ${staged} s SET ${column} = matched.stored
      FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
        AS matched(merchant text, code text, stored text)
      WHERE (s.merchant_code, ${column}) = (matched.merchant, matched.code)`.execute(trx);
  }
}
