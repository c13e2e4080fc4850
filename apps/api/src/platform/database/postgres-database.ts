import { Kysely, PostgresDialect } from 'kysely';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import copyStreams from 'pg-copy-streams';
import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { TYPES_READ_AS_TEXT, type Database } from './database';
import { transactionSnapshot } from './snapshot';
import type { Tables } from './tables';

const OLDEST_VERSION = 15;
const CONNECT_TIMEOUT_MS = 15_000;
const SNAPSHOT_POOL_SIZE = 5;

function createPool(connectionString: string, max: number, log: Logger) {
  const types = new pg.TypeOverrides();
  for (const oid of Object.values(TYPES_READ_AS_TEXT)) types.setTypeParser(oid, (text) => text);

  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    application_name: 'tajir',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // An error event that nobody hears ends the process. The next query reports it to its caller.
  const reportLoss = (err: Error) => log.warn({ err }, 'database connection lost');
  pool.on('error', reportLoss);
  pool.on('connect', (client) => client.on('error', reportLoss));
  return pool;
}

async function checkServer(pool: pg.Pool) {
  const { rows } = await pool
    .query<{ server_version: string }>('SHOW server_version')
    .catch((error: NodeJS.ErrnoException) => {
      throw new OperatorError(`Could not connect to DATABASE_URL: ${error.message || error.code}`, {
        cause: error,
      });
    });
  const version = rows[0]?.server_version ?? '';
  if (Number.parseInt(version) < OLDEST_VERSION) {
    throw new OperatorError(`PostgreSQL ${version} is too old: ${OLDEST_VERSION} is needed.`);
  }
}

export async function openPostgresDatabase(
  url: string,
  poolSize: number,
  log: Logger,
): Promise<Database> {
  const pool = createPool(url, poolSize, log);
  await checkServer(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  // Slow downloads hold their connections, so they get a pool that other requests do not need.
  const snapshotPool = createPool(url, SNAPSHOT_POOL_SIZE, log);
  const snapshots = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: snapshotPool }) });

  return {
    db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }),
    isEmbedded: false,
    executeSql: (text, values) => pool.query(text, values),

    async copyInto(target, rows) {
      const client = await pool.connect();
      try {
        const copy = client.query(copyStreams.from(`COPY ${target} FROM STDIN`));
        await pipeline(Readable.from([rows]), copy);
        client.release();
      } catch (error) {
        // A connection that failed in the middle of a COPY is not fit to be used again.
        client.release(true);
        throw error;
      }
    },

    openSnapshot: () => transactionSnapshot(snapshots),

    async close() {
      await Promise.all([pool.end(), snapshotPool.end()]);
    },
  };
}
