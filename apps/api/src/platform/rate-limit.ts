import type { ErrorCode } from '@tajir/contracts';
import { sql } from 'kysely';
import type { Db } from './database/database';
import type { Job } from './jobs/job';
import { Refusal } from './refusal';

/** At most `hits` under one key, in a window that opens with the first. */
export interface RateLimit {
  key: string;
  hits: number;
  seconds: number;
  /** How many hits this one counts as. */
  weight?: number;
}

/** Counts one hit, for every server alike. Returns the seconds to wait, or 0 within the limit. */
export async function countHit(db: Db, now: Date, limit: RateLimit): Promise<number> {
  const { key, seconds, weight = 1 } = limit;
  const isOver = sql`rate_counters.resets_at <= ${now}`;
  const { hits, resets_at } = await db
    .insertInto('rate_counters')
    .values({ key, hits: weight, resets_at: new Date(now.getTime() + seconds * 1000) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        hits: sql`CASE WHEN ${isOver} THEN 0 ELSE rate_counters.hits END + excluded.hits`,
        resets_at: sql`CASE WHEN ${isOver} THEN excluded.resets_at ELSE rate_counters.resets_at END`,
      }),
    )
    .returning(['hits', 'resets_at'])
    .executeTakeFirstOrThrow();
  return hits > limit.hits ? Math.ceil((resets_at.getTime() - now.getTime()) / 1000) : 0;
}

export async function enforceLimit(db: Db, now: Date, limit: RateLimit, code: ErrorCode) {
  const seconds = await countHit(db, now, limit);
  if (seconds > 0) throw new Refusal(code, { values: { seconds }, retryAfterSeconds: seconds });
}

export async function forgetHits(db: Db, limits: readonly RateLimit[]): Promise<void> {
  const keys = limits.map(({ key }) => key);
  await db.deleteFrom('rate_counters').where('key', 'in', keys).execute();
}

export const purgeRateCountersJob: Job<object> = {
  name: 'purge-rate-counters',
  cron: '40 * * * *',
  retryLimit: 0,
  retryDelaySeconds: 0,
  timeoutSeconds: 600,
  async run(services) {
    await services.db.deleteFrom('rate_counters').where('resets_at', '<', services.now()).execute();
  },
};
