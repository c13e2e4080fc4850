import pg from 'pg';
import type { Logger } from '../logger';
import { TYPES_READ_AS_TEXT } from './database';
import { isDataException } from './database-errors';
import { timeLimitsSql } from './time-limits';

const CONNECT_TIMEOUT_MS = 15_000;
const KEEP_ALIVE_SECONDS = 10;

interface PoolParts {
  url: string;
  size: number;
  /** Without it, a statement may take as long as it needs. */
  limitSeconds?: number;
  log: Logger;
}

/** Has PostgreSQL notice a server that has died, rather than go on holding its locks. */
async function askToBeWatched(client: pg.ClientBase) {
  await client.query(`
    SET tcp_keepalives_idle = ${KEEP_ALIVE_SECONDS};
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3`);
  await client.query(`SET client_connection_check_interval = '1s'`).catch((error: unknown) => {
    // PostgreSQL on Windows cannot check in the middle of a statement.
    if (!isDataException(error)) throw error;
  });
}

export function createPool({ url, size, limitSeconds = 0, log }: PoolParts): pg.Pool {
  const types = new pg.TypeOverrides();
  for (const oid of Object.values(TYPES_READ_AS_TEXT)) types.setTypeParser(oid, (text) => text);

  const reportLoss = (err: Error) => log.warn({ err }, 'database connection lost');
  async function prepare(client: pg.ClientBase) {
    // An error event that nobody hears ends the process. The next query reports it to its caller.
    client.on('error', reportLoss);
    await client.query(timeLimitsSql('SESSION', limitSeconds));
    // Compiling a wide report query takes longer than running it.
    await client.query('SET jit = off');
    await askToBeWatched(client);
  }

  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    types,
    application_name: 'tajir',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_SECONDS * 1000,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, despite its type
    onConnect: prepare,
  });
  // The pool repeats what an idle connection has already reported.
  return pool.on('error', () => {});
}
