import { LIMITS } from '@tajir/contracts';
import {
  DATE_PRESETS,
  exceedsYears,
  isDay,
  presetRange,
  toLatinDigits,
  type DatePreset,
  type Day,
  type DayRange,
} from '@tajir/domain';

export type NamedPeriod = DatePreset | 'allTime';

/** A named period moves with the calendar. Given days do not, and either end may be open. */
export type Period = NamedPeriod | Partial<DayRange>;

export type DayRangeFaults = Partial<
  Record<keyof DayRange, 'notADay' | 'rangeReversed' | 'rangeTooLong'>
>;

export function namedPeriods(): NamedPeriod[] {
  return [...DATE_PRESETS, 'allTime'];
}

export function daysOf(period: Period, today: Day): Partial<DayRange> {
  if (typeof period === 'object') return period;
  return period === 'allTime' ? {} : presetRange(period, today);
}

/** Reads the two ends as people type them, and holds them to the server's rules for a range. */
export function readDayRange(typed: Partial<DayRange>) {
  const range: Partial<DayRange> = {};
  const faults: DayRangeFaults = {};

  for (const end of ['from', 'to'] as const) {
    const text = typed[end]?.trim();
    if (!text) continue;
    const day = readTypedDay(text);
    if (day) range[end] = day;
    else faults[end] = 'notADay';
  }

  const { from, to } = range;
  if (from && to) {
    if (from > to) faults.to = 'rangeReversed';
    else if (exceedsYears({ from, to }, LIMITS.dateRangeYears)) faults.to = 'rangeTooLong';
  }
  return { range, faults, isValid: Object.keys(faults).length === 0 };
}

/** `2025-03-01`, or day first as the region writes it: `1/3/2025`. */
function readTypedDay(text: string): Day | undefined {
  const parts = toLatinDigits(text)
    .replace(/\p{Cf}/gu, '')
    .split(/[-/.]/);
  const yearFirst = parts[0]?.length === 4 ? parts : parts.toReversed();
  const day = yearFirst.map((part) => part.padStart(2, '0')).join('-');
  return isDay(day) ? day : undefined;
}
