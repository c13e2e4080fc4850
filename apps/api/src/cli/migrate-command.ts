import { Command } from 'commander';
import { distributeTables } from '../platform/database/distribute';
import { OperatorError } from '../platform/operator-error';
import { configFor, print, withServices } from './command-context';

async function migrate({ citus }: { citus?: true }) {
  const config = configFor('command');
  if (citus && !config.databaseUrl) {
    throw new OperatorError(
      "The embedded database cannot be distributed. Set DATABASE_URL to Citus's coordinator.",
    );
  }

  await withServices(config, async ({ db, appliedMigrations }) => {
    for (const name of appliedMigrations) print(`Applied ${name}`);
    if (!citus) return;

    const { copied, distributed } = await distributeTables(db);
    for (const table of copied) print(`Copied ${table} to every node`);
    for (const table of distributed) print(`Distributed ${table} by merchant`);
  });
  print('The database is up to date.');
}

export function migrateCommand(): Command {
  return new Command('migrate')
    .description("bring the database's schema up to date")
    .option('--citus', 'also distribute the feed tables by merchant over a Citus cluster')
    .action(migrate);
}
