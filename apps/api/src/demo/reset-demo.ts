import { sql } from 'kysely';
import type { Config } from '../platform/config';
import type { Db } from '../platform/database/database';
import { deleteEmbeddedDatabase } from '../platform/database/embedded-database';
import { openDatabase } from '../platform/database/open-database';
import { createLogger } from '../platform/logger';
import { refuseRealData } from './seed-accounts';

async function holdsTajir(db: Db): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`
    SELECT to_regclass('institutions') IS NOT NULL AS found
  `.execute(db);
  return rows[0]?.found === true;
}

/** The schema itself stays, since an extension such as Citus would go with it. */
async function dropTables(db: Db): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const { rows } = await sql<{ name: string }>`
      SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()`.execute(trx);
    await sql`DROP SCHEMA IF EXISTS pgboss CASCADE`.execute(trx);
    await sql`DROP TABLE ${sql.join(rows.map(({ name }) => sql.id(name)))} CASCADE`.execute(trx);
    await sql`DROP FUNCTION IF EXISTS refuse_audit_change`.execute(trx);
  });
}

/** Empties the demo's database. On PostgreSQL it first makes sure that it is the demo's. */
export async function resetDemo(config: Config): Promise<void> {
  if (!config.databaseUrl) return deleteEmbeddedDatabase(config.dataDir);

  const database = await openDatabase(config, createLogger(config));
  try {
    if (!(await holdsTajir(database.db))) return;
    await refuseRealData(database.db);
    await dropTables(database.db);
  } finally {
    await database.close();
  }
}
