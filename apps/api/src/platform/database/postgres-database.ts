import { Kysely, PostgresDialect, sql } from 'kysely';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import copyStreams from 'pg-copy-streams';
import type { Config } from '../config';
import type { Logger } from '../logger';
import { OperatorError } from '../operator-error';
import { createPool } from './connection-pool';
import type { Database } from './database';
import { openPostgresSnapshot } from './postgres-snapshot';
import type { Tables } from './tables';

const OLDEST_VERSION = 15;
const SNAPSHOT_POOL_SIZE = 5;
const BACKGROUND_POOL_SIZE = 4;
const START_UP_LOCK = sql`hashtextextended('start-up', 0)`;

const kyselyOn = (pool: pg.Pool) => new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

async function versionOf(pool: pg.Pool): Promise<string> {
  try {
    // The driver throws at once, before any promise, if a certificate's file cannot be read.
    const { rows } = await pool.query<{ server_version: string }>('SHOW server_version');
    return rows[0]?.server_version ?? '';
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new OperatorError(`Could not connect to DATABASE_URL: ${message || code}`, { cause });
  }
}

async function checkServer(pool: pg.Pool) {
  const version = await versionOf(pool);
  if (Number.parseInt(version) < OLDEST_VERSION) {
    throw new OperatorError(`PostgreSQL ${version} is too old: ${OLDEST_VERSION} is needed.`);
  }
}

export async function openPostgresDatabase(
  url: string,
  { poolSize, statementTimeoutSeconds }: Config['database'],
  log: Logger,
): Promise<Database> {
  const pools = {
    main: createPool({ url, size: poolSize, limitSeconds: statementTimeoutSeconds, log }),
    // Slow downloads hold their connections, so they get a pool that other requests do not need.
    snapshots: createPool({ url, size: SNAPSHOT_POOL_SIZE, log }),
    // A rush of requests must not hold up the jobs' heartbeat, or this server would pass for dead.
    background: createPool({ url, size: BACKGROUND_POOL_SIZE, log }),
  };
  const close = async () => {
    await Promise.all(Object.values(pools).map((pool) => pool.end()));
  };
  await checkServer(pools.background).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return {
    db: kyselyOn(pools.main),
    isEmbedded: false,
    executeSql: (text, values) => pools.background.query(text, values),

    startAlone: (work) =>
      kyselyOn(pools.background)
        .connection()
        .execute(async (db) => {
          await sql`SELECT pg_advisory_lock(${START_UP_LOCK})`.execute(db);
          try {
            return await work(db);
          } finally {
            await sql`SELECT pg_advisory_unlock(${START_UP_LOCK})`.execute(db);
          }
        }),

    async copyInto(target, rows) {
      const client = await pools.background.connect();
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

    openSnapshot: () => openPostgresSnapshot(pools.snapshots),

    poolUse: () =>
      Object.entries(pools).map(([name, pool]) => ({
        name,
        size: pool.options.max,
        inUse: pool.totalCount - pool.idleCount,
        waiting: pool.waitingCount,
      })),

    close,
  };
}
