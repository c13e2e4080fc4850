import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';

/** A merchant, then those of its SUBs that are not blocked. */
export const merchantFamily = (db: Db, mainId: string | null) =>
  db
    .selectFrom('merchants')
    .select(['id', 'code', 'name'])
    .where(sql<boolean>`(id = ${mainId} OR (parent_id = ${mainId} AND blocked_at IS NULL))`)
    .orderBy(sql`id <> ${mainId}`)
    .orderBy('code');

export async function selectMerchant(db: Db, caller: Caller, code: string): Promise<void> {
  const merchant = await merchantFamily(db, caller.homeMerchantId)
    .where('code', '=', code)
    .executeTakeFirstOrThrow(notFound);
  await db
    .updateTable('sessions')
    .set({ merchant_id: merchant.id })
    .where('id', '=', caller.sessionId)
    .execute();
}
