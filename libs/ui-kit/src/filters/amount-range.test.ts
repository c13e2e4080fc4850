import { describe, expect, it } from 'vitest';
import { readAmountRange } from './amount-range';

describe('typed amounts', () => {
  it('reads Arabic digits and separators', () => {
    const { range } = readAmountRange({ min: '١٢٫٥', max: '٢٥٬٠٠٠' });
    expect(range).toEqual({ min: '12.5', max: '25000' });
  });

  it('orders the ends as numbers, not as text', () => {
    expect(readAmountRange({ min: '9', max: '10' }).isValid).toBe(true);
    expect(readAmountRange({ min: '-5', max: '-10' }).faults).toEqual({ max: 'reversed' });
  });

  it.each([
    ['12,5', 'notANumber'],
    ['1e3', 'notANumber'],
    ['1.0005', 'tooManyDecimals'],
    ['9'.repeat(20), 'tooLarge'],
  ])('refuses %s', (min, fault) => {
    expect(readAmountRange({ min }).faults).toEqual({ min: fault });
  });
});
