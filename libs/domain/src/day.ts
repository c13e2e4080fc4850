/** A calendar day as `YYYY-MM-DD`. It belongs to no zone, and compares correctly as text. */
export type Day = string;

export interface DayRange {
  from: Day;
  to: Day;
}

const DAY_MS = 86_400_000;

// Days are counted on the UTC calendar, where each has 24 hours.
const toDate = (day: Day) => new Date(`${day}T00:00:00Z`);
const toDay = (date: Date): Day => date.toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  if (!/^[12]\d{3}-\d{2}-\d{2}$/.test(text)) return false;
  const date = toDate(text);
  return !Number.isNaN(date.getTime()) && toDay(date) === text;
}

export function addDays(day: Day, days: number): Day {
  return toDay(new Date(toDate(day).getTime() + days * DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return (toDate(to).getTime() - toDate(from).getTime()) / DAY_MS;
}

/** The first day of the month that lies `offset` months from the day's own. */
export function startOfMonth(day: Day, offset = 0): Day {
  const date = toDate(day);
  return toDay(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + offset, 1)));
}

export function endOfMonth(day: Day, offset = 0): Day {
  return addDays(startOfMonth(day, offset + 1), -1);
}

/** 0 for Sunday to 6 for Saturday. */
export function weekdayOf(day: Day): number {
  return toDate(day).getUTCDay();
}

/** Whether an inclusive range is longer than this many calendar years. */
export function exceedsYears({ from, to }: DayRange, years: number): boolean {
  return to >= `${Number(from.slice(0, 4)) + years}${from.slice(4)}`;
}

/** The day that a wall calendar in the zone shows at this instant. */
export function dayInZone(instant: Date, timeZone: string): Day {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  }).formatToParts(instant);
  const part = (type: string) => parts.find((each) => each.type === type)?.value;
  return `${part('year')}-${part('month')}-${part('day')}`;
}
