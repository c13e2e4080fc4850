import { applyRate, sumOf, type Rate, type RateFault } from './charges';

export interface PricedOrder {
  currency: string;
  lines: readonly { priceMinor: bigint; quantity: number }[];
  discount?: Rate | null;
  tax?: Rate | null;
}

export interface OrderTotals {
  subtotalMinor: bigint;
  discountMinor: bigint;
  taxMinor: bigint;
  totalMinor: bigint;
}

export type OrderTotalsResult =
  | ({ ok: true } & OrderTotals)
  | { ok: false; field: 'discount' | 'tax'; fault: RateFault | 'overSubtotal' };

const NO_RATE: Rate = { type: 'amount', value: '0' };

export const subtotalOf = (lines: PricedOrder['lines']) =>
  sumOf(lines.map((line) => line.priceMinor * BigInt(line.quantity)));

/** Subtotal, less discount, plus tax on the discounted sum. Each of the two is rounded once. */
export function orderTotals({ currency, lines, discount, tax }: PricedOrder): OrderTotalsResult {
  const subtotalMinor = subtotalOf(lines);

  const discounted = applyRate(discount ?? NO_RATE, subtotalMinor, currency);
  if (!discounted.ok) return { ...discounted, field: 'discount' };
  if (discounted.minor > subtotalMinor) {
    return { ok: false, field: 'discount', fault: 'overSubtotal' };
  }

  const taxableMinor = subtotalMinor - discounted.minor;
  const taxed = applyRate(tax ?? NO_RATE, taxableMinor, currency);
  if (!taxed.ok) return { ...taxed, field: 'tax' };

  return {
    ok: true,
    subtotalMinor,
    discountMinor: discounted.minor,
    taxMinor: taxed.minor,
    totalMinor: taxableMinor + taxed.minor,
  };
}

/** How an order's number is written, in every language. */
export const orderLabel = (number: number) => `INV-${number}`;
