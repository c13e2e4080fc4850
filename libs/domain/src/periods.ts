import { addDays, daysBetween, endOfMonth, startOfMonth, type Day, type DayRange } from './day';

export const PERIOD_STEPS = ['day', 'month'] as const;
export type PeriodStep = (typeof PERIOD_STEPS)[number];

/** The longest quarter. */
const MAX_DAILY_POINTS = 92;

const lengthOf = ({ from, to }: DayRange) => daysBetween(from, to) + 1;
const earlierOf = (first: Day, second: Day) => (first < second ? first : second);

export function stepOf(period: DayRange): PeriodStep {
  return lengthOf(period) > MAX_DAILY_POINTS ? 'month' : 'day';
}

/** The period's days or months, in order. Its first and last months may be partial. */
export function cutPeriod(period: DayRange, step: PeriodStep): DayRange[] {
  const parts: DayRange[] = [];
  for (let from = period.from; from <= period.to;) {
    const to = step === 'day' ? from : earlierOf(endOfMonth(from), period.to);
    parts.push({ from, to });
    from = addDays(to, 1);
  }
  return parts;
}

/** The same day of an earlier month. A month's last day stays its last. */
function monthsEarlier(day: Day, months: number): Day {
  const last = endOfMonth(day, -months);
  return day === endOfMonth(day) ? last : earlierOf(last.slice(0, 8) + day.slice(8), last);
}

/**
 * What a period is compared with: as many days, just before it. Whole months, and periods that are
 * shown by month, move back by months instead, so that each part is set against a like one.
 */
export function periodBefore(period: DayRange): DayRange {
  const { from, to } = period;
  const isWholeMonths = from === startOfMonth(from) && to === endOfMonth(to);
  if (!isWholeMonths && stepOf(period) === 'day') {
    return { from: addDays(from, -lengthOf(period)), to: addDays(from, -1) };
  }

  let months = 1;
  while (monthsEarlier(to, months) >= from) months += 1;
  return { from: monthsEarlier(from, months), to: monthsEarlier(to, months) };
}
