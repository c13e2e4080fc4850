import type { Day, Language } from '@tajir/domain';

const DATE_LOCALES: Record<Language, string> = { en: 'en-GB', ar: 'ar-IQ-u-nu-latn' };

/** A day as a message or a document writes it: 8 March 2027. */
export function spellDay(day: Day, language: Language): string {
  const format = { dateStyle: 'long', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(DATE_LOCALES[language], format);
}

/** The month of a day: March 2027. */
export function spellMonth(day: Day, language: Language): string {
  const format = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString(DATE_LOCALES[language], format);
}
