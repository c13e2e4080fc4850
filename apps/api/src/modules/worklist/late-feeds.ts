import { FEED_KINDS, WORKLIST_RULES, type LateFeed } from '@tajir/contracts';
import { businessDaysBetween, rhythmOf, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import { later } from '../../platform/time';
import { calendarOf, type Desk } from './section';

/** A file that failed, was never committed or was taken back has not arrived. */
export async function lateFeeds(desk: Desk): Promise<LateFeed[]> {
  const { db, caller, now, today } = desk;
  const { id: institutionId, timeZone } = caller.institution;
  const calendar = await calendarOf(desk);
  const arrivals = await db
    .selectFrom('imports')
    .select(['kind', sql<Day>`(created_at AT TIME ZONE ${timeZone})::date`.as('day')])
    .distinct()
    .where('institution_id', '=', institutionId)
    .where('status', '=', 'COMMITTED')
    .where('created_at', '>', later(now, { days: -WORKLIST_RULES.rhythmDays }))
    .execute();

  return FEED_KINDS.flatMap((kind) => {
    const days = arrivals.filter((arrival) => arrival.kind === kind).map(({ day }) => day);
    const rhythm = rhythmOf(days, calendar);
    if (!rhythm) return [];

    const businessDaysLate = businessDaysBetween(rhythm.expectedOn, today, calendar);
    return businessDaysLate > 0 ? [{ id: kind, ...rhythm, businessDaysLate }] : [];
  });
}
