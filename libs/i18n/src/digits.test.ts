import i18next from 'i18next';
import { beforeEach, expect, it } from 'vitest';
import { setDigits } from './digits';
import { formatCount, formatFigure, formatInstant, formatPercentage } from './format';
import { formatCompact } from './intl-words';
import { INTERPOLATION, numberFormatter, spelledNumbers } from './numbers-in-texts';

const translation = {
  rows: '{{count, number}} ڕیز لە 30 ڕۆژدا',
  codes: 'UTF-8 +964 31/12/2030 {{number}} {{rrn}}',
};

beforeEach(async () => {
  const resources = { ckb: { translation }, en: { translation } };
  i18next.use(numberFormatter).use(spelledNumbers);
  await i18next.init({ lng: 'ckb', resources, interpolation: INTERPOLATION });
  setDigits('arabicIndic');
});

it('writes figures in the digits that were chosen', () => {
  expect(formatFigure('-12622.500', 'IQD')).toBe('-١٢٬٦٢٢٫٥٠٠');
  expect(formatCount(1200)).toBe('١٬٢٠٠');
  expect(formatPercentage('1.25')).toBe('١٫٢٥٪');
  expect(formatCompact(1_250_000, 'ckb')).toBe('١٫٢٥\u00a0ملیۆن');
  expect(formatInstant('2027-02-28T21:30:00Z', 'ckb', { timeZone: 'Asia/Baghdad' })).toBe(
    '١ ئازار ٢٠٢٧، ٠٠:٣٠',
  );
});

it("rewrites a text's numbers, and none of its codes", () => {
  expect(i18next.t('rows', { count: 1200 })).toBe('١٬٢٠٠ ڕیز لە ٣٠ ڕۆژدا');
  expect(i18next.t('codes', { number: 1208, rrn: '731' })).toBe('UTF-8 +964 31/12/2030 1208 731');
});

it('keeps Latin digits for one who prefers them, and always in English', async () => {
  setDigits('latin');
  expect(i18next.t('rows', { count: 1200 })).toBe('1,200 ڕیز لە 30 ڕۆژدا');

  setDigits('arabicIndic');
  await i18next.changeLanguage('en');
  expect(formatCount(1200)).toBe('1,200');
});
