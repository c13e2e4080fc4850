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

const hasBegun = (lull: typeof SLUMP, merchant: DemoMerchant, day: Day, history: DemoHistory) =>
  lull.merchant === merchant && daysBetween(day, history.startedOn) <= lull.daysAgo;

/** In a slump, only the day's smallest sale is made. */
export function afterSlump(
  sales: InventedSale[],
  merchant: DemoMerchant,
  day: Day,
  history: DemoHistory,
): InventedSale[] {
  if (!hasBegun(SLUMP, merchant, day, history)) return sales;
  return sales.toSorted((a, b) => Number(a.amountMinor - b.amountMinor)).slice(0, 1);
}

/** A broken till's customers go to the first till. */
export function atWorkingTill(
  sale: InventedSale,
  merchant: DemoMerchant,
  day: Day,
  history: DemoHistory,
): InventedSale {
  const isBroken = BROKEN_TILLS.some(
    (broken) =>
      broken.outletCode === sale.outlet.code &&
      broken.till === sale.till &&
      hasBegun(broken, merchant, day, history),
  );
  return isBroken ? { ...sale, till: 1 } : sale;
}
