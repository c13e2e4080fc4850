import { addDays, dayInZone, startOfMonth, type Day } from '@tajir/domain';
import type { Db } from '../../platform/database/database';

const MONTHS_OF_SETTLEMENTS = 13;
const DAYS_OF_RECENT_FEEDS = 90;

/** The days that the invented data hangs on. They are fixed at the first start. */
export interface DemoHistory {
  /** The day of the first sales. */
  openedOn: Day;
  /** Where authorizations and wallet entries begin. */
  recentFrom: Day;
  startedOn: Day;
}

export function historyUpTo(startedOn: Day): DemoHistory {
  return {
    openedOn: startOfMonth(startedOn, -MONTHS_OF_SETTLEMENTS),
    recentFrom: addDays(startedOn, -DAYS_OF_RECENT_FEEDS),
    startedOn,
  };
}

export async function historyOf(db: Db, institution: { id: string }): Promise<DemoHistory> {
  const { created_at: createdAt, time_zone: timeZone } = await db
    .selectFrom('institutions')
    .select(['created_at', 'time_zone'])
    .where('id', '=', institution.id)
    .executeTakeFirstOrThrow();
  return historyUpTo(dayInZone(createdAt, timeZone));
}
