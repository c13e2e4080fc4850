import { sql } from 'kysely';
import type { Db } from './database';

/** For statements over a whole file's rows, whose sorts the default 4 MB would send to disk. */
export async function prepareForBulkWork(trx: Db): Promise<void> {
  await sql`SET LOCAL work_mem = '64MB'`.execute(trx);
}
