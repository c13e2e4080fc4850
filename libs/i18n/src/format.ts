import type { Day, Language } from '@tajir/domain';

/** Iraqi month names (آذار, not مارس), with the Latin digits that receipts and statements use. */
const LOCALES: Record<Language, string> = { en: 'en-GB', ar: 'ar-IQ-u-nu-latn' };

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

// A formatter is slow to make, and a table asks for the same one in every row.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(language: Language, options: Intl.DateTimeFormatOptions) {
  const key = JSON.stringify([language, options]);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(LOCALES[language], options);
  formatters.set(key, formatter);
  return formatter;
}

export function localeOf(language: Language): string {
  return LOCALES[language];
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
  const date = new Date(instant);
  const second = withSeconds ? '2-digit' : undefined;
  const day = formatterFor(language, { ...DAY, timeZone }).format(date);
  const time = formatterFor(language, { ...TIME, second, timeZone }).format(date);
  return `${day}${language === 'en' ? ',' : '،'} ${time}`;
}

function formatParts(day: Day, language: Language, parts: Intl.DateTimeFormatOptions): string {
  return formatterFor(language, { ...parts, timeZone: 'UTC' }).format(new Date(`${day}T00:00:00Z`));
}

export function formatDay(day: Day, language: Language): string {
  return formatParts(day, language, DAY);
}

/** `5 Mar` */
export function formatDayOfYear(day: Day, language: Language): string {
  return formatParts(day, language, { ...DAY, year: undefined });
}

/** `Mar 2025` */
export function formatMonthOfYear(day: Day, language: Language): string {
  return formatParts(day, language, { ...DAY, day: undefined });
}

/** A `YYYY-MM` month in full: March 2027. */
export function formatMonth(month: string, language: Language): string {
  return formatParts(`${month}-01`, language, { month: 'long', year: 'numeric' });
}

/** Grouped the same way in every language, as amounts are. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}
