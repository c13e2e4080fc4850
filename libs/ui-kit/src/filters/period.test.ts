import { describe, expect, it } from 'vitest';
import { readDayRange } from './period';

describe('typed days', () => {
  it.each(['2025-03-01', '2025/3/1', '1/3/2025', '01.03.2025', '٢٠٢٥-٠٣-٠١', ' ۱\u200f/۳/۲۰۲۵ '])(
    'reads %s as the first of March',
    (from) => {
      expect(readDayRange({ from }).range).toEqual({ from: '2025-03-01' });
    },
  );

  it.each(['2025-02-30', '3/13/2025', '1/3/25', '2025-03', '2025-03-01-01', 'March'])(
    'refuses %s',
    (to) => {
      expect(readDayRange({ to }).faults).toEqual({ to: 'notADay' });
    },
  );

  it('refuses an end before the start', () => {
    const { faults } = readDayRange({ from: '2/3/2025', to: '1/3/2025' });
    expect(faults).toEqual({ to: 'rangeReversed' });
  });

  it('takes five years, and not a day more', () => {
    expect(readDayRange({ from: '2020-01-01', to: '2024-12-31' }).isValid).toBe(true);
    expect(readDayRange({ from: '2020-01-01', to: '2025-01-01' }).faults.to).toBe('rangeTooLong');
  });
});
