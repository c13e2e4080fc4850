import { Kysely, PostgresDialect, type PostgresPool } from 'kysely';
import type pg from 'pg';
import copyStreams from 'pg-copy-streams';
import { inWholeRows } from './copy-text';
import type { Db } from './database';
import { cursorReader, type Snapshot } from './snapshot';
import type { Tables } from './tables';
import { withValuesInline } from './with-values-inline';

function queriesOn(client: pg.PoolClient): Db {
  const connection = { query: client.query.bind(client), release() {} };
  const pool: PostgresPool = { connect: () => Promise.resolve(connection), end: async () => {} };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** A read-only transaction, on a connection that it keeps until it is closed. */
export async function openPostgresSnapshot(pool: pg.Pool): Promise<Snapshot> {
  const client = await pool.connect();
  let isCopying = false;
  let closed: Promise<void> | undefined;

  async function end() {
    // Only dropping its connection stops a COPY that nobody reads.
    if (isCopying) return client.release(true);
    await client.query('ROLLBACK').then(
      () => client.release(),
      () => client.release(true),
    );
  }
  const close = () => (closed ??= end());

  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY').catch(async (error) => {
    await close();
    throw error;
  });

  const db = queriesOn(client);
  return {
    db,
    inBatches: cursorReader(db, 'WITHOUT HOLD'),
    async *copyOut(query) {
      const copy = copyStreams.to(`COPY (${withValuesInline(query)}) TO STDOUT`);
      // Dropping the connection raises an error here, when the reader has gone.
      copy.on('error', () => {});
      isCopying = true;
      yield* inWholeRows(client.query(copy));
      isCopying = false;
    },
    close,
  };
}
