import type { Day, Language } from '@tajir/domain';
import { useMemo } from 'react';
import type { Digits } from './digits';
import {
  formatCount,
  formatDay,
  formatDayOfYear,
  formatFigure,
  formatLitres,
  formatMonth,
  formatMonthOfYear,
  formatInstant,
  type InstantFormat,
} from './format';
import { formatCode, formatMoney } from './in-sentence';
import { useLanguage } from './use-language';

function formatsIn(language: Language, digits: Digits) {
  return {
    digits,
    formatCount,
    formatFigure,
    formatLitres,
    formatMoney: (amount: string, currency: string) => formatMoney(amount, currency, language),
    formatCode: (text: string) => formatCode(text, language),
    formatDay: (day: Day) => formatDay(day, language),
    formatDayOfYear: (day: Day) => formatDayOfYear(day, language),
    formatMonth: (month: string) => formatMonth(month, language),
    formatMonthOfYear: (day: Day) => formatMonthOfYear(day, language),
    formatInstant: (instant: string, format: InstantFormat) =>
      formatInstant(instant, language, format),
  };
}

/** The formatting functions, bound to the language and the digits on screen. */
export function useFormat() {
  const { language, digits } = useLanguage();
  return useMemo(() => formatsIn(language, digits), [language, digits]);
}
