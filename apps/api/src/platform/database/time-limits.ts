import { sql } from 'kysely';
import type { Db } from './database';

/** Limits a statement, and the pause between two in a transaction. 0 is no limit. */
export const timeLimitsSql = (scope: 'SESSION' | 'LOCAL', seconds: number) => `
  SET ${scope} statement_timeout = '${seconds}s';
  SET ${scope} idle_in_transaction_session_timeout = '${seconds}s'`;

/** For a transaction whose work grows with a file: to its end, it may take as long as it needs. */
export async function liftTimeLimits(trx: Db): Promise<void> {
  await sql.raw(timeLimitsSql('LOCAL', 0)).execute(trx);
}
