import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';

/** A PostgreSQL server on which tests may create databases. Without it they use PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export interface DatabaseSettings {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

async function onServer(statement: string) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const nameIn = (url: string) => new URL(url).pathname.slice(1);

/** An empty database or a copy of `template`, as the settings that lead to it. */
export async function createDatabase(template?: DatabaseSettings): Promise<DatabaseSettings> {
  const DATA_DIR = await mkdtemp(path.join(os.tmpdir(), 'tajir-test-'));
  if (template) await cp(template.DATA_DIR, DATA_DIR, { recursive: true });
  if (!POSTGRES_URL) return { DATA_DIR };

  const name = `tajir_test_${randomUUID().replaceAll('-', '')}`;
  const source = template?.DATABASE_URL ? nameIn(template.DATABASE_URL) : 'template0';
  await onServer(`CREATE DATABASE ${name} TEMPLATE ${source}`);
  return { DATA_DIR, DATABASE_URL: new URL(name, POSTGRES_URL).href };
}

export async function dropDatabase({ DATA_DIR, DATABASE_URL }: DatabaseSettings) {
  await rm(DATA_DIR, { recursive: true, force: true });
  if (DATABASE_URL) await onServer(`DROP DATABASE ${nameIn(DATABASE_URL)} WITH (FORCE)`);
}
