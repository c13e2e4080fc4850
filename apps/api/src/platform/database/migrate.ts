import { Migrator, sql, type Migration } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Db } from './database';
import { isDatabaseUnavailable, isPermissionDenied } from './database-errors';
import { MIGRATIONS } from './migrations';

const toMigration = (statements: string): Migration => ({
  async up(db) {
    await sql.raw(statements).execute(db);
  },
});

/** Kysely's words for a migration that the database has had, and this code does not know. */
const UNKNOWN_MIGRATION = /previously executed migration (\S+) is missing/;

/** In any other encoding, Arabic and Sorani are refused, or cut and compared as bytes. */
async function checkEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`SHOW server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') {
    throw new OperatorError(`The database's encoding is ${encoding}. Create one with UTF8.`);
  }
}

function explained(cause: unknown): Error {
  const message = cause instanceof Error ? cause.message : '';
  const unknown = UNKNOWN_MIGRATION.exec(message)?.[1];
  if (unknown) {
    return new OperatorError(
      `A newer version of Tajir has upgraded this database (migration ${unknown}). Install that version, or restore a backup from before the upgrade.`,
    );
  }
  if (isPermissionDenied(cause)) {
    return new OperatorError(
      `The user in DATABASE_URL must own the database and its tables: ${message}`,
    );
  }
  if (isDatabaseUnavailable(cause)) {
    return new OperatorError(`Lost the database: ${message}`, { cause });
  }
  return new Error('A migration failed, and none was applied', { cause });
}

/** Applies what is pending in one transaction, under a lock, and returns the names applied. */
export async function migrateToLatest(db: Db): Promise<string[]> {
  await checkEncoding(db);
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, statements]) => [name, toMigration(statements)]),
  );
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });

  const { error, results = [] } = await migrator.migrateToLatest();
  if (error) throw explained(error);
  return results.map(({ migrationName }) => migrationName);
}
