import { addDays, weekdayOf, type Day } from './day';

export interface WorkCalendar {
  /** 0 for Sunday to 6 for Saturday. */
  weekend: readonly number[];
  holidays: readonly Day[];
}

const isBusinessDay = (day: Day, { weekend, holidays }: WorkCalendar) =>
  !weekend.includes(weekdayOf(day)) && !holidays.includes(day);

/** The day itself is not counted, so a request made on a day off starts with the next working one. */
export function addBusinessDays(from: Day, count: number, calendar: WorkCalendar): Day {
  if (new Set(calendar.weekend).size >= 7) throw new RangeError('A week needs a working day');

  let day = from;
  for (let left = count; left > 0;) {
    day = addDays(day, 1);
    if (isBusinessDay(day, calendar)) left -= 1;
  }
  return day;
}

/** Those after `from`, up to and including `to`. */
export function businessDaysBetween(from: Day, to: Day, calendar: WorkCalendar): number {
  let count = 0;
  for (let day = addDays(from, 1); day <= to; day = addDays(day, 1)) {
    if (isBusinessDay(day, calendar)) count += 1;
  }
  return count;
}
