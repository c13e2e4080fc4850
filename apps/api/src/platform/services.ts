import type { Application } from '@tajir/contracts';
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
  /** Where links in messages lead: the settings' addresses, or else those being listened on. */
  appUrls: Record<Application, string>;
  /** The migrations that opening the database applied. */
  appliedMigrations: string[];
  now: () => Date;
  close(): Promise<void>;
}

export interface ServiceOverrides {
  now?: () => Date;
  logDestination?: DestinationStream;
}

export function localUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const appUrlOf = (config: Config, app: Application) =>
  config.appUrls[app] ?? localUrl(config.host, config.ports[app]);

/** Opens the database and brings its schema up to date. Jobs can be queued, but do not run yet. */
export async function openServices(
  config: Config,
  jobs: readonly Job<never>[],
  { now = () => new Date(), logDestination }: ServiceOverrides = {},
): Promise<Services> {
  const log = createLogger(config, logDestination);
  const database = await openDatabase(config, log);

  try {
    const appliedMigrations = await database.startAlone(migrateToLatest);
    if (appliedMigrations.length > 0) log.info({ appliedMigrations }, 'migrated');

    const secrets = await loadSecrets(config);
    const queue = await database.startAlone(() => startJobQueue({ config, database, log, jobs }));
    const close = async () => {
      await queue.stop();
      await database.close();
    };
    const { db } = database;
    const appUrls = {
      merchant: appUrlOf(config, 'merchant'),
      'back-office': appUrlOf(config, 'back-office'),
    };
    return {
      config,
      log,
      database,
      db,
      jobs: queue,
      secrets,
      appUrls,
      appliedMigrations,
      now,
      close,
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
