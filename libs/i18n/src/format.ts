import {
  dayWords,
  directionOf,
  formatAmount,
  formatQuantity,
  spellMonth,
  type Day,
  type Language,
} from '@tajir/domain';
import { inReadersDigits } from './digits';

const TWO_DIGITS = '2-digit';

// A clock is slow to make, and a table asks for the same one in every row.
const clocks = new Map<string, Intl.DateTimeFormat>();

function readClock(instant: string, timeZone: string) {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: TWO_DIGITS,
      day: TWO_DIGITS,
      hour: TWO_DIGITS,
      minute: TWO_DIGITS,
      second: TWO_DIGITS,
      hourCycle: 'h23',
    });
  clocks.set(timeZone, clock);
  const parts = clock.formatToParts(new Date(instant));
  return Object.fromEntries(parts.map(({ type, value }) => [type, value]));
}

export interface InstantFormat {
  timeZone: string;
  withSeconds?: boolean;
}

/** An RFC 3339 instant as the clocks of a zone show it, whatever the browser's own zone. */
export function formatInstant(
  instant: string,
  language: Language,
  { timeZone, withSeconds = false }: InstantFormat,
): string {
  const { year, month, day, hour, minute, second } = readClock(instant, timeZone);
  const date = formatDay([year, month, day].join('-'), language);
  const time = (withSeconds ? [hour, minute, second] : [hour, minute]).join(':');
  const comma = directionOf(language) === 'rtl' ? '،' : ',';
  return `${date}${comma} ${inReadersDigits(time, language)}`;
}

/** `5 Mar 2025` */
export function formatDay(day: Day, language: Language): string {
  const { date, shortMonth, year } = dayWords(day, language);
  return inReadersDigits(`${date} ${shortMonth} ${year}`, language);
}

/** `5 Mar` */
export function formatDayOfYear(day: Day, language: Language): string {
  const { date, shortMonth } = dayWords(day, language);
  return inReadersDigits(`${date} ${shortMonth}`, language);
}

/** `Mar 2025` */
export function formatMonthOfYear(day: Day, language: Language): string {
  const { shortMonth, year } = dayWords(day, language);
  return inReadersDigits(`${shortMonth} ${year}`, language);
}

/** A `YYYY-MM` month in full: March 2027. */
export function formatMonth(month: string, language: Language): string {
  return inReadersDigits(spellMonth(`${month}-01`, language), language);
}

/** Grouped the same way in every language, as amounts are. */
export function formatCount(count: number): string {
  return inReadersDigits(count.toLocaleString('en-US'));
}

/** An amount without its currency's code. */
export function formatFigure(amount: string, currency: string): string {
  return inReadersDigits(formatAmount(amount, currency));
}

export function formatLitres(decimal: string): string {
  return inReadersDigits(formatQuantity(decimal));
}

/** A number of hundredths, as it was agreed or typed: `1.25%`. */
export function formatPercentage(percentage: string | number): string {
  return inReadersDigits(`${percentage}%`);
}
