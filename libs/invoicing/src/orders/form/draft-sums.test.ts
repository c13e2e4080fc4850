import { describe, expect, it } from 'vitest';
import { sumsOfDraft } from './draft-sums';
import { blankValues } from './order-values';

const blank = blankValues(
  { outletId: '1', currency: 'IQD', notificationType: 'email' },
  '2027-03-01',
);
const sumsOf = (typed, surcharges = []) =>
  sumsOfDraft({ ...blank, items: [{ price: '12500.000', quantity: '4' }], ...typed }, surcharges);

describe('the sums of an order that is being typed', () => {
  it("keep the surcharge of the order's currency apart from the total", () => {
    const surcharges = [
      { currency: 'USD', type: 'amount', value: '1' },
      { currency: 'IQD', type: 'percentage', value: '2.5' },
    ];
    expect(sumsOf({ discountValue: '20', taxValue: '10' }, surcharges)).toMatchObject({
      totalMinor: 44_000_000n,
      surchargeMinor: 1_100_000n,
    });
  });

  it.each(['', '-1', '1.5', 'many', '9'.repeat(30)])(
    'count a quantity of "%s" as none',
    (quantity) => {
      expect(sumsOf({ items: [{ price: '12500.000', quantity }] }).totalMinor).toBe(0n);
    },
  );

  it('leave out a discount and a tax that cannot be, and say why of each', () => {
    expect(
      sumsOf({ discountType: 'amount', discountValue: '50,001', taxValue: '101' }),
    ).toMatchObject({
      totalMinor: 50_000_000n,
      issues: [
        { path: 'discountValue', fault: 'maximumAmount', expected: '50,000 IQD' },
        { path: 'taxValue', fault: 'maximumPercentage' },
      ],
    });
  });

  it('hold still, and find no fault, between a decimal point and its digits', () => {
    expect(sumsOf({ discountValue: '12.' })).toMatchObject({
      discountMinor: 6_000_000n,
      issues: [],
    });
  });
});
