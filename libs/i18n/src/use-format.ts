import type { Day } from '@tajir/domain';
import { useMemo } from 'react';
import { formatCount, formatDay, formatInstant, type InstantFormat } from './format';
import { useLanguage } from './use-language';

/** The formatting functions, bound to the language on screen. */
export function useFormat() {
  const { language } = useLanguage();
  return useMemo(
    () => ({
      formatCount,
      formatDay: (day: Day) => formatDay(day, language),
      formatInstant: (instant: string, format: InstantFormat) =>
        formatInstant(instant, language, format),
    }),
    [language],
  );
}
