import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';

/** Follows any change to the transactions of an institution, or of those of its merchants. */
export async function refreshLastTrades(trx: Db, institutionId: string, merchantCodes?: string[]) {
  const isAffected = merchantCodes ? sql`m.code = ANY (${merchantCodes}::text[])` : sql`TRUE`;
  await sql`
    INSERT INTO last_trades (merchant_id, occurred_at)
    SELECT m.id, (SELECT max(occurred_at) FROM transactions t WHERE t.merchant_id = a.merchant_id)
    FROM merchants m JOIN merchant_anchors a ON a.merchant_id = m.id
    WHERE m.institution_id = ${institutionId} AND ${isAffected}
    ON CONFLICT (merchant_id) DO UPDATE SET occurred_at = excluded.occurred_at`.execute(trx);
}
