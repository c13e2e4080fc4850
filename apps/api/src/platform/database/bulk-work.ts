import { sql } from 'kysely';
import type { Db } from './database';

/**
 * Readies a transaction for statements over a whole file's rows. The default 4 MB would send their
 * sorts to disk.
 */
export async function prepareForBulkWork(trx: Db): Promise<void> {
  await sql`SET LOCAL work_mem = '64MB'`.execute(trx);
}
