import type { Day } from '@tajir/domain';
import { useMemo } from 'react';
import {
  formatCount,
  formatDay,
  formatDayOfYear,
  formatMonth,
  formatMonthOfYear,
  formatInstant,
  type InstantFormat,
} from './format';
import { formatCode, formatMoney } from './in-sentence';
import { useLanguage } from './use-language';

/** The formatting functions, bound to the language on screen. */
export function useFormat() {
  const { language } = useLanguage();
  return useMemo(
    () => ({
      formatCount,
      formatMoney: (amount: string, currency: string) => formatMoney(amount, currency, language),
      formatCode: (text: string) => formatCode(text, language),
      formatDay: (day: Day) => formatDay(day, language),
      formatDayOfYear: (day: Day) => formatDayOfYear(day, language),
      formatMonth: (month: string) => formatMonth(month, language),
      formatMonthOfYear: (day: Day) => formatMonthOfYear(day, language),
      formatInstant: (instant: string, format: InstantFormat) =>
        formatInstant(instant, language, format),
    }),
    [language],
  );
}
