import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatAmount, MAX_AMOUNT_MINOR, parseAmount, readTypedDecimal, toDecimal } from './money';

describe('reading an amount', () => {
  it.each([
    ['12.750', 'KWD', 12_750n],
    ['12750', 'IQD', 12_750_000n],
    ['2500000', 'IQD', 2_500_000_000n],
    ['1500', 'LBP', 150_000n],
    ['-0.5', 'USD', -50n],
    ['19.9900', 'USD', 1999n],
    ['500', 'JPY', 500n],
  ])('takes %s %s as %i minor units', (decimal, currency, minor) => {
    expect(parseAmount(decimal, currency)).toEqual({ ok: true, minor });
  });

  it.each([
    ['1.005', 'USD', 'tooManyDecimals'],
    ['1e3', 'USD', 'notANumber'],
    ['', 'IQD', 'notANumber'],
    ['1000000000000', 'IQD', 'tooLarge'],
  ])('refuses "%s" %s as %s', (decimal, currency, fault) => {
    expect(parseAmount(decimal, currency)).toEqual({ ok: false, fault });
  });

  it.each([
    ['٢٥٬٠٠٠', '25000'],
    ['١٢٫٥', '12.5'],
    ['۴۸۱۹۰۲', '481902'],
    [' 1,217.5 ', '1217.5'],
    ['12,5', undefined],
    ['abc', undefined],
  ])('reads the typed "%s" as %s', (typed, decimal) => {
    expect(readTypedDecimal(typed)).toBe(decimal);
  });
});

describe('showing an amount', () => {
  it.each([
    ['12750.000', 'IQD', '12,750'],
    ['127.500', 'IQD', '127.500'],
    ['12622.500', 'IQD', '12,622.500'],
    ['-66750.000', 'IQD', '-66,750'],
    ['12.000', 'KWD', '12.000'],
    ['40.00', 'USD', '40.00'],
    ['0.000', 'IQD', '0'],
    ['1500', 'JPY', '1,500'],
  ])('shows %s %s as %s', (decimal, currency, shown) => {
    expect(formatAmount(decimal, currency)).toBe(shown);
  });

  it('never loses a minor unit between storing, showing and typing back', () => {
    const amounts = fc.bigInt({ min: -MAX_AMOUNT_MINOR, max: MAX_AMOUNT_MINOR });
    const currencies = fc.constantFrom('IQD', 'LBP', 'KWD', 'USD', 'JPY');

    fc.assert(
      fc.property(amounts, currencies, (minor, currency) => {
        const typed = readTypedDecimal(formatAmount(toDecimal(minor, currency), currency));
        expect(parseAmount(typed, currency)).toEqual({ ok: true, minor });
      }),
      { seed: 368 },
    );
  });
});
