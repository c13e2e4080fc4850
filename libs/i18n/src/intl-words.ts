import type { Language } from '@tajir/domain';
import { inReadersDigits } from './digits';
import { SORANI_MAGNITUDES, SORANI_REGIONS, SORANI_ZONES } from './sorani-names';

// Asked for Sorani, Chromium's `Intl` answers in the browser's own language. So it is never asked.

const LOCALES = { en: 'en-GB', ar: 'ar-IQ-u-nu-latn' };

/** `A, B and C` */
export function formatList(items: string[], language: Language): string {
  if (language !== 'ckb') return new Intl.ListFormat(LOCALES[language]).format(items);
  return [items.slice(0, -1).join('، '), items.at(-1)].filter(Boolean).join(' و ');
}

/** `1.25M`, for the axis of a chart. */
export function formatCompact(value: number, language: Language): string {
  const compact = new Intl.NumberFormat(language === 'ar' ? LOCALES.ar : 'en', {
    notation: 'compact',
    maximumSignificantDigits: 3,
  }).format(value);
  const inSorani = (letter: string) => `\u00a0${SORANI_MAGNITUDES[letter] ?? letter}`;
  const text = language === 'ckb' ? compact.replace(/[A-Z]$/, inSorani) : compact;
  return inReadersDigits(text, language);
}

/** A country by its two letters. One that we have no Sorani for goes by its Arabic name. */
export function nameOfRegion(region: string, language: Language): string | undefined {
  if (language === 'ckb') return SORANI_REGIONS[region] ?? nameOfRegion(region, 'ar');
  return new Intl.DisplayNames(LOCALES[language], { type: 'region', fallback: 'none' }).of(region);
}

/** `Iraq Time`, or the offset where a zone has no name. */
export function nameOfZone(timeZone: string, language: Language): string {
  if (language !== 'ckb') return zoneInIntl(timeZone, LOCALES[language], 'shortGeneric');
  return SORANI_ZONES[timeZone] ?? zoneInIntl(timeZone, LOCALES.en, 'shortOffset');
}

function zoneInIntl(timeZone: string, locale: string, style: 'shortGeneric' | 'shortOffset') {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: style }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
