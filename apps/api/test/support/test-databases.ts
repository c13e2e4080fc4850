import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';

/** A database on a Citus coordinator that knows its nodes. Tests create their own on each node. */
export const CITUS_URL = process.env.CITUS_URL;

/** A PostgreSQL server on which tests may create databases. Without it they use PGlite. */
export const POSTGRES_URL = CITUS_URL ?? process.env.TEST_DATABASE_URL;

/** Enough for merchants to part ways, and few enough to copy quickly. */
const SHARD_COUNT = 4;

export interface DatabaseSettings {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

export async function queryAt(url: string, statement: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(statement, values).finally(() => client.end());
  return rows;
}

const nameIn = (url: string) => new URL(url).pathname.slice(1);

/** The coordinator comes first. */
const citusNodes = () =>
  queryAt(CITUS_URL, 'SELECT nodename, nodeport FROM pg_dist_node ORDER BY groupid');

async function serverUrls(): Promise<string[]> {
  if (!CITUS_URL) return [POSTGRES_URL];
  return (await citusNodes()).map(({ nodename, nodeport }) =>
    Object.assign(new URL(CITUS_URL), { hostname: nodename, port: nodeport }).toString(),
  );
}

async function onEachServer(statement: string) {
  for (const url of await serverUrls()) await queryAt(url, statement);
}

/** Citus keeps its list of nodes in each database. A copy of a database has it already. */
async function formCluster(url: string) {
  for (const server of await serverUrls()) {
    await queryAt(new URL(nameIn(url), server).href, 'CREATE EXTENSION citus');
  }
  for (const [index, { nodename, nodeport }] of (await citusNodes()).entries()) {
    const enrol = index === 0 ? 'citus_set_coordinator_host' : 'citus_add_node';
    await queryAt(url, `SELECT ${enrol}($1, $2)`, [nodename, nodeport]);
  }
  await queryAt(url, `ALTER DATABASE ${nameIn(url)} SET citus.shard_count = ${SHARD_COUNT}`);
}

/** A database's own settings are not copied with it. */
async function copySettings(source: string, name: string) {
  const settings = await queryAt(
    CITUS_URL,
    `SELECT option_name, option_value FROM pg_database
    JOIN pg_db_role_setting ON setdatabase = oid, pg_options_to_table(setconfig) WHERE datname = $1`,
    [source],
  );
  for (const { option_name, option_value } of settings) {
    await queryAt(CITUS_URL, `ALTER DATABASE ${name} SET ${option_name} = '${option_value}'`);
  }
}

/** An empty database or a copy of `template`, as the settings that lead to it. */
export async function createDatabase(template?: DatabaseSettings): Promise<DatabaseSettings> {
  const DATA_DIR = await mkdtemp(path.join(os.tmpdir(), 'tajir-test-'));
  if (template) await cp(template.DATA_DIR, DATA_DIR, { recursive: true });
  if (!POSTGRES_URL) return { DATA_DIR };

  const name = `tajir_test_${randomUUID().replaceAll('-', '')}`;
  const source = template?.DATABASE_URL ? nameIn(template.DATABASE_URL) : 'template0';
  await onEachServer(`CREATE DATABASE ${name} TEMPLATE ${source}`);
  const DATABASE_URL = new URL(name, POSTGRES_URL).href;
  if (CITUS_URL) await (template ? copySettings(source, name) : formCluster(DATABASE_URL));
  return { DATA_DIR, DATABASE_URL };
}

/** Citus leaves a process of its own in a database, and one that is in use cannot be copied. */
export async function closeTemplate({ DATABASE_URL }: DatabaseSettings) {
  if (!CITUS_URL) return;
  const name = nameIn(DATABASE_URL);
  await onEachServer(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await onEachServer(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
}

export async function dropDatabase({ DATA_DIR, DATABASE_URL }: DatabaseSettings) {
  await rm(DATA_DIR, { recursive: true, force: true });
  if (DATABASE_URL) await onEachServer(`DROP DATABASE ${nameIn(DATABASE_URL)} WITH (FORCE)`);
}
