import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { eventually } from '../support/messages';

/** Locks a table, to stop a server at a known step. `SHARE` stops only those that write to it. */
export async function lockTable(db, table, mode = 'ACCESS EXCLUSIVE') {
  const trx = await db.startTransaction().execute();
  const release = async () => void (trx.isRolledBack || (await trx.rollback().execute()));
  onTestFinished(release);
  await sql
    .raw(`SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`)
    .execute(trx);
  await sql.raw(`LOCK TABLE ${table} IN ${mode} MODE`).execute(trx);

  const waiters = sql`SELECT pid FROM pg_locks WHERE NOT granted AND relation = ${table}::regclass
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  const untilWaiting = (count) =>
    eventually(async () => expect((await waiters.execute(trx)).rows).toHaveLength(count));

  return { release, reached: (count = 1) => untilWaiting(count), abandoned: () => untilWaiting(0) };
}
