import { addDays, endOfMonth, startOfMonth, type Day, type DayRange } from './day';

const RANGES = {
  today: (today) => ({ from: today, to: today }),
  yesterday: (today) => ({ from: addDays(today, -1), to: addDays(today, -1) }),
  last7Days: (today) => ({ from: addDays(today, -6), to: today }),
  last30Days: (today) => ({ from: addDays(today, -29), to: today }),
  thisMonth: (today) => ({ from: startOfMonth(today), to: today }),
  lastMonth: (today) => ({ from: startOfMonth(today, -1), to: endOfMonth(today, -1) }),
  thisYear: (today) => ({ from: `${today.slice(0, 4)}-01-01`, to: today }),
  last12Months: (today) => ({ from: startOfMonth(today, -11), to: today }),
} satisfies Record<string, (today: Day) => DayRange>;

export type DatePreset = keyof typeof RANGES;

export const DATE_PRESETS = Object.keys(RANGES) as DatePreset[];

/** `today` is the institution's today, which need not be the browser's. */
export function presetRange(preset: DatePreset, today: Day): DayRange {
  return RANGES[preset](today);
}
