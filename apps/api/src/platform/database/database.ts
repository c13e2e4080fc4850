import type { Kysely } from 'kysely';
import type { Snapshot } from './snapshot';
import type { Tables } from './tables';

/** The database or, just as well, a transaction on it. */
export type Db = Kysely<Tables>;

export interface PoolUse {
  name: string;
  size: number;
  inUse: number;
  waiting: number;
}

/** What PostgreSQL and the embedded PGlite both provide. The same SQL runs on either. */
export interface Database {
  /** On a PostgreSQL server its statements have a time limit, which those of the rest have not. */
  db: Db;
  /** PGlite: one connection, which a transaction keeps from everyone else. */
  isEmbedded: boolean;
  /** Runs one or several statements, as the job queue sends them. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /**
   * Bulk-loads rows in COPY's text format into `table (column, …)`. It takes its own connection,
   * so it cannot be called inside a transaction.
   */
  copyInto(target: string, rows: string): Promise<void>;
  openSnapshot(): Promise<Snapshot>;
  /** Runs `work`, which may change the schema, while no other process is starting. */
  startAlone<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  poolUse(): PoolUse[];
  close(): Promise<void>;
}

/** `bigint` must keep every digit, and the two drivers give a `date` different midnights. */
export const TYPES_READ_AS_TEXT = { bigint: 20, date: 1082 };
