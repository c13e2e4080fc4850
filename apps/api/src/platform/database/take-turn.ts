import { sql } from 'kysely';
import type { Db } from './database';

/** Waits until no other transaction, on any server, holds `key`, and holds it to this one's end. */
export async function takeTurn(trx: Db, key: string): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(trx);
}
