import type { DateOrder } from '@tajir/contracts';
import { isDay, MONTH_NAMES, type Day } from '@tajir/domain';
import { plainDate } from './date-spellings';
import { Fault } from './problems';
import { serialToWallTime } from './serial-date';
import { MAX_VALUE_LENGTH, spreadsheetFault, wordKey } from './text-cell';

export interface WrittenDate {
  day: Day;
  /** `HH:mm:ss`, perhaps with milliseconds. */
  time: string | undefined;
  /** As the cell names it: `Z`, `+03:00`, `CET`. */
  zone: string | undefined;
}

const FIRST_DAY = '1990-01-01';
const LAST_DAY = '2099-12-31';

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[ T]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?))?$/;

const DAY_AND_TIME = /^(.+?)(?:(?:[,،]? +|T)(\d{1,2}:\d\d.*))?$/;
const TIME =
  /^(\d{1,2}):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)? *(?:([AP]M\b|[صم]) *)?([A-Z+-].*)?$/i;

/** A spreadsheet's count of days, as it is saved from a cell that has lost its date format. */
const SERIAL = /^\d{5}(?:[.,٫]\d+)?$/;

// A year of two digits is taken to come last. `DateHabits` checks that against the whole file.
const YEAR_FIRST = /^(?<year>\d{4})([-/.])(?<month>\d{1,2})\2(?<day>\d{1,2})$/;
const COMPACT = /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/;
const DAY_THEN_NAME =
  /^(?<day>\d{1,2})[-/ ](?<month>\p{L}[\p{L} ]*)\.?[-/, ]+(?<year>\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(?<month>\p{L}+)\.? (?<day>\d{1,2}),? (?<year>\d{4})$/u;
const YEAR_LAST: Record<DateOrder, RegExp> = {
  dayFirst: /^(?<day>\d{1,2})([-/.])(?<month>\d{1,2})\2(?<year>\d{4}|\d\d)$/,
  monthFirst: /^(?<month>\d{1,2})([-/.])(?<day>\d{1,2})\2(?<year>\d{4}|\d\d)$/,
};

const DATE_SHAPES = [
  /^\s*\p{Nd}{1,4}([-/.])\p{Nd}{1,2}\1/u,
  /^\s*20\d\d(?:0[1-9]|1[0-2])[0-3]\d\b/,
  /^\s*(?:\p{Nd}{1,2}[-/ ]\p{L}[\p{L} ]{1,15}|\p{L}{3,9}\.? \d{1,2})[-/., ]{1,2}\p{Nd}{4}/u,
  /^\s*\d{1,2}-[A-Z]{3}-\d\d\b/i,
];

/** Iraq and the Levant name the months differently from Egypt and the Gulf. */
const MONTH_NUMBERS = new Map([
  ...MONTH_NAMES.ckb.map((name, index) => [wordKey(name), String(index + 1)] as const),
  ...['en-US', 'en-GB', 'ar-IQ', 'ar-EG', 'ckb'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' });
      return Array.from({ length: 12 }, (_, index) => {
        const name = format.format(Date.UTC(2001, index, 15));
        return [wordKey(name), String(index + 1)] as const;
      });
    }),
  ),
]);

/** A quick look at a cell's shape, which does not check that the date exists. */
export function looksLikeDate(cell: string): boolean {
  return DATE_SHAPES.some((shape) => shape.test(cell));
}

export const isSerialDate = (value: string) => SERIAL.test(value);

/** Checking a day is slow, and a file repeats few. The range above bounds this set. */
const realDays = new Set<Day>();

function isRealDay(day: string): boolean {
  if (realDays.has(day)) return true;
  const isReal = day >= FIRST_DAY && day <= LAST_DAY && isDay(day);
  if (isReal) realDays.add(day);
  return isReal;
}

function readDay(text: string, order: DateOrder): Day | undefined {
  for (const pattern of [YEAR_LAST[order], YEAR_FIRST, COMPACT, DAY_THEN_NAME, NAME_THEN_DAY]) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;

    const { year = '', month = '', day = '' } = parts;
    const monthNumber = /^\d/.test(month) ? month : (MONTH_NUMBERS.get(wordKey(month)) ?? '');
    const century = year.length === 4 ? '' : year >= FIRST_DAY.slice(2, 4) ? '19' : '20';
    const written = `${century}${year}-${monthNumber.padStart(2, '0')}-${day.padStart(2, '0')}`;
    return isRealDay(written) ? written : undefined;
  }
  return undefined;
}

function readTime(text: string): Omit<WrittenDate, 'day'> | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;

  const [, hours = '', minutes = '', seconds = '00', fraction, half, zone] = match;
  let hour = Number(hours);
  if (hour > (half ? 12 : 23)) return undefined;
  if (half) hour = (hour % 12) + (/^[pم]/i.test(half) ? 12 : 0);

  const milliseconds = fraction ? `.${fraction.padEnd(3, '0').slice(0, 3)}` : '';
  return { time: `${String(hour).padStart(2, '0')}:${minutes}:${seconds}${milliseconds}`, zone };
}

/** To the second, since a serial number is saved with only so many decimals. */
function readSerial(value: string): WrittenDate | undefined {
  const serial = Number(value.replace(/[,٫]/, '.'));
  const [day = '', time] = serialToWallTime(serial, 1000)?.split(' ') ?? [];
  if (!isRealDay(day)) return undefined;
  return { day, time: Number.isInteger(serial) ? undefined : time, zone: undefined };
}

/** The cell's date if the file used this order, or undefined if it then means nothing. */
export function readDateAs(cell: string, order: DateOrder): WrittenDate | undefined {
  const iso = ISO_DATE.exec(cell);
  if (iso?.[1])
    return isRealDay(iso[1]) ? { day: iso[1], time: iso[2], zone: undefined } : undefined;

  if (cell.length > MAX_VALUE_LENGTH) return undefined;
  const value = plainDate(cell);
  if (isSerialDate(value)) return readSerial(value);
  const [, dayText = '', timeText] = DAY_AND_TIME.exec(value) ?? [];
  const day = readDay(dayText, order);
  const clock = timeText ? readTime(timeText) : { time: undefined, zone: undefined };
  return day && clock ? { day, ...clock } : undefined;
}

export function readDate(cell: string, order: DateOrder): WrittenDate | Fault {
  const date = readDateAs(cell, order);
  if (date) return date;
  if (order === 'dayFirst' && readDateAs(cell, 'monthFirst')) return new Fault('notDayFirst');
  if (order === 'monthFirst' && readDateAs(cell, 'dayFirst')) return new Fault('notMonthFirst');
  return spreadsheetFault(cell) ?? new Fault('notADate');
}
