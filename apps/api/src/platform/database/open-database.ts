import type { Config } from '../config';
import type { Logger } from '../logger';
import type { Database } from './database';
import { openEmbeddedDatabase } from './embedded-database';
import { openPostgresDatabase } from './postgres-database';

export function openDatabase(config: Config, log: Logger): Promise<Database> {
  return config.databaseUrl
    ? openPostgresDatabase(config.databaseUrl, config.database, log)
    : openEmbeddedDatabase(config.dataDir);
}
