import { addDays, type Day } from './day';
import { toLatinDigits } from './digits';
import type { ZoneClock } from './zone-clock';

/** `HH:mm`, which compares correctly as text. */
export type TimeOfDay = string;

/** From `start` up to, but not including, `end`. An end that is not later falls on the next day. */
export interface ShiftHours {
  start: TimeOfDay;
  end: TimeOfDay;
}

/** A stretch of one day: a shift or, with none, a gap between shifts. */
export interface ShiftPeriod<Shift> {
  shift: Shift | undefined;
  from: Date;
  /** The first instant that is no longer in it. */
  until: Date;
}

const MIDNIGHT = '00:00';
const DAY_MINUTES = 24 * 60;

/** Reads `6`, `6:30`, `0630` or `٠٦:٣٠`. The end of the day, `24:00`, is midnight. */
export function readTimeOfDay(typed: string): TimeOfDay | undefined {
  const match = /^(\d{1,2})(?:[:.]?([0-5]\d))?$/.exec(toLatinDigits(typed).trim());
  if (!match) return undefined;

  const [, hours = '', minutes = '00'] = match;
  const time = `${hours.padStart(2, '0')}:${minutes}`;
  if (time === '24:00') return MIDNIGHT;
  return time < '24:00' ? time : undefined;
}

const minutesOf = (time: TimeOfDay) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const minutesBetween = (from: TimeOfDay, to: TimeOfDay) =>
  (minutesOf(to) - minutesOf(from) + DAY_MINUTES) % DAY_MINUTES;

function covers({ start, end }: ShiftHours, time: TimeOfDay): boolean {
  return minutesBetween(start, time) < (minutesBetween(start, end) || DAY_MINUTES);
}

export function shiftsOverlap(one: ShiftHours, other: ShiftHours): boolean {
  return covers(one, other.start) || covers(other, one.start);
}

export const crossesMidnight = ({ start, end }: ShiftHours) => end <= start && end !== MIDNIGHT;

/**
 * Cuts a day into its shifts and the gaps between them. A shift belongs to the day on which it
 * starts, so where one crosses midnight, days turn when it ends. Every instant is in one period.
 */
export function periodsOfDay<Shift extends ShiftHours>(
  shifts: readonly Shift[],
  day: Day,
  clock: ZoneClock,
): ShiftPeriod<Shift>[] {
  const turn = shifts.find(crossesMidnight)?.end ?? MIDNIGHT;
  const cuts = [...new Set([turn, ...shifts.flatMap(({ start, end }) => [start, end])])]
    .filter((time) => time >= turn)
    .sort();
  const reaching = (onDay: Day, time: TimeOfDay) => clock.firstReaching(`${onDay} ${time}:00`);

  return cuts.map((time, index) => {
    const next = cuts[index + 1];
    return {
      shift: shifts.find(({ start }) => start === time),
      from: reaching(day, time),
      until: next ? reaching(day, next) : reaching(addDays(day, 1), turn),
    };
  });
}
