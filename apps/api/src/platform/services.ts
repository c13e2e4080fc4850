import type { DestinationStream } from 'pino';
import type { Config } from './config';
import type { Database, Db } from './database/database';
import { migrateToLatest } from './database/migrate';
import { openDatabase } from './database/open-database';
import type { Job } from './jobs/job';
import { startJobQueue, type JobQueue } from './jobs/job-queue';
import { createLogger, type Logger } from './logger';
import { loadSecrets, type Secrets } from './secrets';

/** What handlers, jobs and commands are given to work with. */
export interface Services {
  config: Config;
  log: Logger;
  database: Database;
  /** Inside a transaction use the transaction: on the embedded database this would wait for ever. */
  db: Db;
  jobs: JobQueue;
  secrets: Secrets;
  /** The migrations that opening the database applied. */
  appliedMigrations: string[];
  now(): Date;
  close(): Promise<void>;
}

export interface ServiceOverrides {
  now?: () => Date;
  logDestination?: DestinationStream;
}

/** Opens the database and brings its schema up to date. Jobs can be queued, but do not run yet. */
export async function openServices(
  config: Config,
  jobs: readonly Job<never>[],
  { now = () => new Date(), logDestination }: ServiceOverrides = {},
): Promise<Services> {
  const log = createLogger(config, logDestination);
  const database = await openDatabase(config, log);

  try {
    const appliedMigrations = await migrateToLatest(database.db);
    if (appliedMigrations.length > 0) log.info({ appliedMigrations }, 'migrated');

    const secrets = await loadSecrets(config);
    const queue = await startJobQueue({ config, database, log, jobs });
    const close = async () => {
      await queue.stop();
      await database.close();
    };
    const { db } = database;
    return { config, log, database, db, jobs: queue, secrets, appliedMigrations, now, close };
  } catch (error) {
    await database.close();
    throw error;
  }
}
