import { addBusinessDays, businessDaysBetween, type WorkCalendar } from './business-days';
import type { Day } from './day';

/** Two files are a coincidence. */
const LEAST_ARRIVALS = 3;
const MOST_ARRIVALS = 10;

export interface FeedRhythm {
  lastArrivedOn: Day;
  /** In business days, and at least one. */
  usualGap: number;
  expectedOn: Day;
}

/** When a feed's next file is due, going by the days on which its latest ones came. */
export function rhythmOf(arrivals: readonly Day[], calendar: WorkCalendar): FeedRhythm | undefined {
  const days = [...new Set(arrivals)].sort().slice(-MOST_ARRIVALS);
  const lastArrivedOn = days.at(-1);
  if (!lastArrivedOn || days.length < LEAST_ARRIVALS) return undefined;

  const gaps = days
    .slice(1)
    .map((day, index) => businessDaysBetween(days[index] ?? day, day, calendar))
    .sort((a, b) => a - b);
  // The median, so that one outage or one extra file does not change what is expected.
  const usualGap = Math.max(1, gaps[Math.floor(gaps.length / 2)] ?? 1);
  return {
    lastArrivedOn,
    usualGap,
    expectedOn: addBusinessDays(lastArrivedOn, usualGap, calendar),
  };
}
