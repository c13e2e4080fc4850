import { partKeysOf, type FieldFilter } from '@tajir/contracts';
import {
  addDays,
  dayInZone,
  periodsOfDay,
  zoneClock,
  type Day,
  type DayRange,
} from '@tajir/domain';
import type { Condition } from '../../../platform/database/conditions';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import { soleMerchantOf } from '../fuel/fuel-scope';
import type { Asking } from '../serving/served-report';
import { isDuring, isPartOf } from './day-parts';
import { shiftsOf } from './merchant-shifts';

/** Those of the days asked for whose shifts can hold any rows. */
async function daysInUse({ services, caller, scope }: Asking, asked: Partial<DayRange>) {
  const { first, last } = await services.db
    .selectFrom('authorizations as t')
    .select(({ fn }) => [
      fn.min<Date | null>('occurred_at').as('first'),
      fn.max<Date | null>('occurred_at').as('last'),
    ])
    .where(isInScope(scope, 't'))
    .executeTakeFirstOrThrow();
  if (!first || !last) return [];

  const { timeZone } = caller.institution;
  // The first row may belong to the night shift of the day before.
  const firstDay = addDays(dayInZone(first, timeZone), -1);
  const from = asked.from && asked.from > firstDay ? asked.from : firstDay;
  const lastDay = dayInZone(last, timeZone);
  const to = asked.to && asked.to < lastDay ? asked.to : lastDay;

  const days: Day[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

/** For `authorizations as t`. It cuts days as a shift close does, so that the two always agree. */
export async function isInShifts(
  asking: Asking,
  { eq, in: list }: FieldFilter,
  range: Partial<DayRange>,
): Promise<Condition> {
  const shifts = await shiftsOf(asking.services.db, soleMerchantOf(asking).id);
  const named = [...(eq ? [eq] : []), ...(list ?? [])];
  if (named.some((key) => !partKeysOf(shifts).includes(key))) throw notFound();

  const clock = zoneClock(asking.caller.institution.timeZone);
  const periods = (await daysInUse(asking, range))
    .flatMap((day) => periodsOfDay(shifts, day, clock))
    .filter((period) => !eq || isPartOf(eq, period))
    .filter((period) => !list || list.some((key) => isPartOf(key, period)));
  return isDuring('t.occurred_at', periods);
}
