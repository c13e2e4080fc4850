import type { ExceptionKind } from '@tajir/contracts';
import { addDays, type Day } from '@tajir/domain';
import { CAFES, FUEL, MARKET, type DemoMerchant, type Trade } from '../demo-businesses';
import { inventSale, rrnOf, type InventedSale } from '../invented-sales';
import { seededRandom } from '../seeded-random';
import type { DemoHistory } from './demo-history';

interface Planted {
  merchant: DemoMerchant;
  /** Before the first start. Enough for any weekend to have passed where a deadline matters. */
  daysAgo: number;
}

interface PlantedSale extends Planted {
  kind: Exclude<ExceptionKind, 'not_paid_out'>;
  dinars: bigint;
  /** What a wrong fee adds to the contract rate. */
  extraBasisPoints?: bigint;
}

export const PLANTED_SALES: PlantedSale[] = [
  { kind: 'not_settled', merchant: MARKET, daysAgo: 8, dinars: 187_500n },
  { kind: 'not_settled', merchant: MARKET, daysAgo: 16, dinars: 42_250n },
  { kind: 'not_settled', merchant: FUEL, daysAgo: 11, dinars: 45_000n },
  { kind: 'wrong_fee', merchant: MARKET, daysAgo: 5, dinars: 320_000n, extraBasisPoints: 75n },
  { kind: 'wrong_fee', merchant: MARKET, daysAgo: 18, dinars: 96_000n, extraBasisPoints: -25n },
  { kind: 'wrong_fee', merchant: FUEL, daysAgo: 7, dinars: 68_000n, extraBasisPoints: 50n },
  { kind: 'double_charge', merchant: MARKET, daysAgo: 2, dinars: 73_750n },
  { kind: 'double_charge', merchant: FUEL, daysAgo: 4, dinars: 35_000n },
  { kind: 'double_charge', merchant: CAFES, daysAgo: 6, dinars: 14_500n },
];

/** The dinar batches that hold these days' sales are never paid out. */
export const WITHHELD_BATCHES: Planted[] = [
  { merchant: MARKET, daysAgo: 13 },
  { merchant: FUEL, daysAgo: 12 },
  { merchant: FUEL, daysAgo: 22 },
];

/** One payout that does not reconcile. */
export const SHORT_PAYOUT = { merchant: MARKET, daysAgo: 20, shortMinor: 25_000_000n };

export const dayOfPlanted = ({ daysAgo }: Planted, { startedOn }: DemoHistory) =>
  addDays(startedOn, -daysAgo);

const FIRST_SERIAL = 9000;
const NO_SEQUEL = 0.5;

function salesOf(planted: PlantedSale, trade: Trade, day: Day): InventedSale[] {
  const { kind, merchant, daysAgo, dinars, extraBasisPoints } = planted;
  const random = seededRandom(`${kind} ${merchant.code} ${daysAgo}`);
  const inShops = { ...merchant, outlets: merchant.outlets.filter(({ isOnline }) => !isOnline) };
  const minute = `${random.between(10, 20)}:${random.between(1, 5)}`;

  const sale: InventedSale = {
    ...inventSale(random, inShops, trade, rrnOf(merchant, day, FIRST_SERIAL)),
    time: `${minute}3:20`,
    currency: 'IQD',
    amountMinor: dinars * 1000n,
    paidInDollarsMinor: undefined,
    fate: NO_SEQUEL,
    extraBasisPoints,
    isNeverSettled: kind === 'not_settled',
  };
  if (kind !== 'double_charge') return [sale];

  const again = {
    time: `${minute}4:05`,
    rrn: rrnOf(merchant, day, FIRST_SERIAL + 1),
    authorizationCode: random.digits(6),
  };
  return [sale, { ...sale, ...again }];
}

export function plantedSales(merchant: DemoMerchant, trade: Trade, day: Day, history: DemoHistory) {
  return PLANTED_SALES.filter(
    (planted) => planted.merchant === merchant && dayOfPlanted(planted, history) === day,
  ).flatMap((planted) => salesOf(planted, trade, day));
}
