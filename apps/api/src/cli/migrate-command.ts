import { Command } from 'commander';
import { configFor, print, withServices } from './command-context';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description("bring the database's schema up to date")
    .action(async () => {
      const applied = await withServices(configFor('command'), (services) =>
        Promise.resolve(services.appliedMigrations),
      );
      for (const name of applied) print(`Applied ${name}`);
      print('The database is up to date.');
    });
}
