import { addDays, weekdayOf, type Day } from './day';

export interface WorkCalendar {
  /** 0 for Sunday to 6 for Saturday. */
  weekend: readonly number[];
  holidays: readonly Day[];
}

/** The day itself is not counted, so a request made on a day off starts with the next working one. */
export function addBusinessDays(
  from: Day,
  count: number,
  { weekend, holidays }: WorkCalendar,
): Day {
  if (new Set(weekend).size >= 7) throw new RangeError('A week needs a working day');

  let day = from;
  for (let left = count; left > 0;) {
    day = addDays(day, 1);
    if (!weekend.includes(weekdayOf(day)) && !holidays.includes(day)) left -= 1;
  }
  return day;
}
