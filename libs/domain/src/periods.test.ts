import { expect, it } from 'vitest';
import { cutPeriod, periodBefore, stepOf } from './periods';

const range = (text) => {
  const [from, to] = text.split(' ');
  return { from, to };
};

it.each([
  ['2027-03-01 2027-03-01', '2027-02-28 2027-02-28'],
  ['2027-03-01 2027-03-07', '2027-02-22 2027-02-28'],
  ['2027-03-01 2027-03-31', '2027-02-01 2027-02-28'],
  ['2028-02-01 2028-02-29', '2028-01-01 2028-01-31'],
  ['2027-04-01 2027-06-30', '2027-01-01 2027-03-31'],
  ['2026-01-01 2026-12-25', '2025-01-01 2025-12-25'],
  ['2025-12-25 2026-12-24', '2024-12-25 2025-12-24'],
  ['2027-03-31 2027-09-30', '2026-08-31 2027-02-28'],
])('compares %s with %s', (period, before) => {
  expect(periodBefore(range(period))).toEqual(range(before));
});

it('shows a quarter by day, and anything longer by month', () => {
  expect(stepOf(range('2027-07-01 2027-09-30'))).toBe('day');
  expect(stepOf(range('2027-07-01 2027-10-01'))).toBe('month');
});

it('cuts a period into months without reaching past its ends', () => {
  expect(cutPeriod(range('2027-12-15 2028-02-10'), 'month')).toEqual(
    ['2027-12-15 2027-12-31', '2028-01-01 2028-01-31', '2028-02-01 2028-02-10'].map(range),
  );
});
