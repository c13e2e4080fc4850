import { Migrator, sql, type Migration } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Db } from './database';
import { MIGRATIONS } from './migrations';

const toMigration = (statements: string): Migration => ({
  async up(db) {
    await sql.raw(statements).execute(db);
  },
});

/** Applies what is pending in one transaction, under a lock, and returns the names applied. */
export async function migrateToLatest(db: Db): Promise<string[]> {
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, statements]) => [name, toMigration(statements)]),
  );
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
  });

  const { error, results = [] } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new OperatorError(
      `This database belongs to another version of Tajir (${error.message}).`,
    );
  }
  if (error) throw new Error('A migration failed, and none was applied', { cause: error });
  return results.map(({ migrationName }) => migrationName);
}
