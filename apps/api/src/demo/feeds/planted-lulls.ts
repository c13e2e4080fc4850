import { daysBetween, type Day } from '@tajir/domain';
import { BASRA_CAFE, MARKET, type DemoMerchant } from '../demo-businesses';
import type { InventedSale } from '../invented-sales';
import type { DemoHistory } from './demo-history';

// What the worklist is there to notice. Days are counted back from the demo's first start.

const SLUMP = { merchant: BASRA_CAFE, daysAgo: 16 };

const BROKEN_TILLS = [
  { merchant: MARKET, outletCode: '100003', till: 3, daysAgo: 11 },
  { merchant: MARKET, outletCode: '100004', till: 2, daysAgo: 24 },
];

/** In a slump only the day's smallest sale is made. A broken till's customers go to the first till. */
export function withLulls(
  sales: InventedSale[],
  merchant: DemoMerchant,
  day: Day,
  { startedOn }: DemoHistory,
): InventedSale[] {
  const hasBegun = (lull: typeof SLUMP) =>
    lull.merchant === merchant && daysBetween(day, startedOn) <= lull.daysAgo;
  const isAtBrokenTill = ({ outlet, till }: InventedSale) =>
    BROKEN_TILLS.some((it) => hasBegun(it) && it.outletCode === outlet.code && it.till === till);

  if (hasBegun(SLUMP)) {
    const smallest = sales.toSorted((a, b) => Number(a.amountMinor - b.amountMinor));
    return smallest.slice(0, 1);
  }
  return sales.map((sale) => (isAtBrokenTill(sale) ? { ...sale, till: 1 } : sale));
}
