import type { Order, OrderDetail, Surcharge } from '@tajir/contracts';
import { applyRate, parseAmount, type OrderTotals, type Rate } from '@tajir/domain';

/** What the foot of an order shows, saved or still being typed. */
export interface OrderSums extends OrderTotals {
  currency: string;
  discount?: Rate;
  tax?: Rate;
  surchargeMinor: bigint;
}

/** For amounts that the server sent. */
export function minorOf(decimal: string, currency: string): bigint {
  const parsed = parseAmount(decimal, currency);
  if (!parsed.ok) throw new RangeError(`Not an amount of ${currency}: ${decimal}`);
  return parsed.minor;
}

/** What a link for this amount would add today. */
export function surchargeOn(minor: bigint, currency: string, rates: readonly Surcharge[]): bigint {
  const rate = rates.find((each) => each.currency === currency);
  const surcharge = rate && minor > 0n ? applyRate(rate, minor, currency) : undefined;
  return surcharge?.ok ? surcharge.minor : 0n;
}

/** Whether its open link pays other orders too. */
export const isMerged = ({ link, total }: OrderDetail) =>
  link?.status === 'PENDING' && link.amount !== total;

export const wasPaid = ({ paymentDate }: Order) => paymentDate !== null;

/** The surcharge that was paid for this order or, while it is open, that its own link asks. */
function surchargeOf(order: OrderDetail): bigint {
  const { id, link, payments, currency, status, total } = order;
  const share = payments
    .flatMap(({ allocations }) => allocations)
    .find(({ orderId }) => orderId === id);
  if (share) return minorOf(share.amount, currency) - minorOf(total, currency);

  const isAsked = status === 'PENDING' && link?.status === 'PENDING' && !isMerged(order);
  return isAsked ? minorOf(link.surcharge, currency) : 0n;
}

export function sumsOfOrder(order: OrderDetail): OrderSums {
  const { currency } = order;

  return {
    currency,
    discount: { type: order.discountType, value: order.discountValue },
    tax: { type: order.taxType, value: order.taxValue },
    subtotalMinor: minorOf(order.subtotal, currency),
    discountMinor: minorOf(order.discount, currency),
    taxMinor: minorOf(order.tax, currency),
    totalMinor: minorOf(order.total, currency),
    surchargeMinor: surchargeOf(order),
  };
}
