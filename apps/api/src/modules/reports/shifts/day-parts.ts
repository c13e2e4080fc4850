import { OUTSIDE_SHIFTS, WHOLE_DAY, type Shift } from '@tajir/contracts';
import {
  addDays,
  dayInZone,
  periodsOfDay,
  zoneClock,
  type Day,
  type ShiftPeriod,
} from '@tajir/domain';
import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';

export type Period = ShiftPeriod<Shift>;

export const keyOf = ({ shift }: Period) => shift?.start ?? OUTSIDE_SHIFTS;

export const isPartOf = (key: string, period: Period) => key === WHOLE_DAY || key === keyOf(period);

/** Until a shift that crosses midnight ends, that is still yesterday. */
export function dayUnderWay(shifts: Shift[], now: Date, timeZone: string): Day {
  const today = dayInZone(now, timeZone);
  const hasBegun = periodsOfDay(shifts, today, zoneClock(timeZone)).some(({ from }) => from <= now);
  return hasBegun ? today : addDays(today, -1);
}

/** Whether an instant falls in any of these periods, which are in order. */
export function isDuring(column: string, periods: Period[]): Condition {
  const [first, last] = [periods[0], periods.at(-1)];
  if (!first || !last) return sql`FALSE`;

  const ranges = periods.map(({ from, until }) => `[${from.toISOString()},${until.toISOString()})`);
  const instant = sql.ref(column);
  // The outer bounds are for the index, which knows nothing of ranges.
  return sql`(
    ${instant} >= ${first.from} AND ${instant} < ${last.until}
    AND ${instant} <@ ${`{${ranges.join(',')}}`}::text::tstzmultirange
  )`;
}
