import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allocate, applyRate, chargeableUnit, parseCharge, sumOf } from './charges';
import { orderTotals } from './order-totals';

const percent = (value) => ({ type: 'percentage', value });
const amount = (value) => ({ type: 'amount', value });

describe('an order', () => {
  it('is taxed on what is left after its discount', () => {
    const lines = [{ priceMinor: 12_500_000n, quantity: 4 }];
    expect(
      orderTotals({ currency: 'IQD', lines, discount: percent('20'), tax: percent('10') }),
    ).toEqual({
      ok: true,
      subtotalMinor: 50_000_000n,
      discountMinor: 10_000_000n,
      taxMinor: 4_000_000n,
      totalMinor: 44_000_000n,
    });
  });

  it('takes a discount off the whole, and not off each line', () => {
    const lines = Array(3).fill({ priceMinor: 1000n, quantity: 1 });
    const order = { currency: 'USD', lines, discount: amount('10.00'), tax: percent('5') };
    expect(orderTotals(order).totalMinor).toBe(2100n);
  });

  it.each([
    [{ discount: amount('10.01') }, 'discount', 'overSubtotal'],
    [{ discount: percent('100.01') }, 'discount', 'overHundredPercent'],
    [{ tax: amount('-1') }, 'tax', 'negative'],
    [{ tax: amount('0.001') }, 'tax', 'tooManyDecimals'],
  ])('names the fault in %j', (rates, field, fault) => {
    const lines = [{ priceMinor: 1000n, quantity: 1 }];
    expect(orderTotals({ currency: 'USD', lines, ...rates })).toEqual({ ok: false, field, fault });
  });
});

it.each([
  ['IQD', 12_750_000n, percent('1'), 128_000n],
  ['IQD', 12_749_000n, percent('1'), 127_000n],
  ['IQD', 1_000_000n, amount('10.5'), 11_000n],
  ['USD', 1010n, percent('5'), 51n],
  ['KWD', 12_750n, percent('2.5'), 319n],
])('rounds a rate in %s half up to what can be charged', (currency, base, rate, minor) => {
  expect(applyRate(rate, base, currency)).toEqual({ ok: true, minor });
});

it.each([
  ['12.750', 'KWD', { ok: true, minor: 12_750n }],
  ['2500000', 'IQD', { ok: true, minor: 2_500_000_000n }],
  ['12.750', 'IQD', { ok: false, fault: 'notWholeUnits' }],
  ['0', 'USD', { ok: false, fault: 'notPositive' }],
  ['10000000000', 'USD', { ok: false, fault: 'tooLarge' }],
])('reads a charge of %s %s', (decimal, currency, result) => {
  expect(parseCharge(decimal, currency)).toEqual(result);
});

it('allocates chargeable shares that add up to the whole', () => {
  const currencies = fc.constantFrom('IQD', 'USD', 'KWD');
  const weightLists = fc.array(fc.bigInt(1n, 10n ** 12n), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(currencies, fc.bigInt(0n, 10n ** 9n), weightLists, (currency, units, weights) => {
      const unit = chargeableUnit(currency);
      const shares = allocate(units * unit, weights, currency);
      expect(sumOf(shares)).toBe(units * unit);
      expect(shares.filter((share) => share < 0n || share % unit !== 0n)).toEqual([]);
    }),
    { seed: 1208 },
  );
});
