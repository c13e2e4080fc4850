import { LIMITS, type Dashboard } from '@tajir/contracts';
import {
  addDays,
  dayInZone,
  exceedsYears,
  periodBefore,
  stepOf,
  type Day,
  type DayRange,
} from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { dayOfRollUp, type RollUps } from './figures';

export type Timeline = Pick<Dashboard, 'period' | 'previousPeriod' | 'step'>;

/** From the first day with any rows to the last, and always taking in today. */
async function extentOf(db: Db, { scope, dateBasis }: RollUps, today: Day) {
  const day = dayOfRollUp(dateBasis);
  return db
    .selectFrom('daily_totals as t')
    .select([
      sql<Day>`least(min(${day}), ${today}::date)`.as('from'),
      sql<Day>`greatest(max(${day}), ${today}::date)`.as('to'),
    ])
    .where(isInScope(scope, 't'))
    .executeTakeFirstOrThrow();
}

const compared = (period: DayRange): Timeline => ({
  period,
  previousPeriod: periodBefore(period),
  step: stepOf(period),
});

export async function timelineOf(
  db: Db,
  rollUps: RollUps,
  { from, to }: Partial<DayRange>,
  today: Day,
): Promise<Timeline> {
  if (from && to) return compared({ from, to });

  const extent = await extentOf(db, rollUps, today);
  if (from) {
    const since = { from, to: from > extent.to ? from : extent.to };
    if (!exceedsYears(since, LIMITS.dateRangeYears)) return compared(since);
  }

  // An open range has no limit to its length, so the empty years at its ends are left off.
  const end = to && to < extent.to ? to : extent.to;
  const start = from && from > extent.from ? from : extent.from;
  const period = { from: start < end ? start : end, to: end };
  return { period, previousPeriod: null, step: stepOf(period) };
}

/**
 * No file says that a day is over, so a day counts as complete once a later transaction of the
 * merchant's has arrived. Files come for a merchant as a whole: a quiet outlet is not a late one.
 */
export async function freshnessOf(
  db: Db,
  scope: DataScope,
  { timeZone, now }: { timeZone: string; now: Date },
): Promise<Dashboard['freshness']> {
  const { newest } = await db
    .selectFrom('transactions as t')
    .select(({ fn }) => fn.max<Date | null>('t.occurred_at').as('newest'))
    .where(isInScope({ ...scope, outlets: null }, 't'))
    .where('t.occurred_at', '<=', now)
    .executeTakeFirstOrThrow();

  return (
    newest && {
      newestAt: newest.toISOString(),
      completeUpTo: addDays(dayInZone(newest, timeZone), -1),
    }
  );
}
