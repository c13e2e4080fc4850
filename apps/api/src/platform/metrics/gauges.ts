import { sql } from 'kysely';
import type { Services } from '../services';

/** A value for each label, and a number for each gauge. */
export type Reading = Record<string, string | number>;

/** Figures that are read together, afresh for each scrape. */
export interface Gauges {
  /** Each gauge's meaning, by its name after `tajir_`. */
  help: Record<string, string>;
  labels: string[];
  read(services: Services): Promise<Reading[]>;
}

/** The age of the oldest of a group's rows, or 0 if it has none. */
export const secondsSinceOldest = (column: string, now: Date) =>
  sql<string>`coalesce(extract(epoch FROM ${now}::timestamptz - min(${sql.ref(column)})), 0)`;
