import { startOfMonth, type Day } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import type { Trade } from '../demo-businesses';
import type { DemoHistory } from './demo-history';

const AMEX_BASIS_POINTS = 225n;
/** Everyone paid a little more for their first months. */
const INTRODUCTORY = { months: 6, extraBasisPoints: 15n };

export const shareOf = (minor: bigint, basisPoints: bigint) =>
  (minor * basisPoints + 5000n) / 10_000n;

/** The most particular and the latest first. */
export function ratesOf({ mdrBasisPoints }: Trade, { openedOn }: DemoHistory) {
  const { months, extraBasisPoints } = INTRODUCTORY;
  return [
    { cardType: 'AMEX', startsOn: openedOn, basisPoints: AMEX_BASIS_POINTS },
    { startsOn: startOfMonth(openedOn, months), basisPoints: mdrBasisPoints },
    { startsOn: openedOn, basisPoints: mdrBasisPoints + extraBasisPoints },
  ];
}

export function basisPointsOf(rates: ReturnType<typeof ratesOf>, cardType: string, day: Day) {
  const rate = rates.find(
    (each) => (each.cardType ?? cardType) === cardType && each.startsOn <= day,
  );
  if (!rate) throw new RangeError(`The demo has no rate for ${day}`);
  return rate.basisPoints;
}

export async function seedRates(db: Db, merchantId: string, trade: Trade, history: DemoHistory) {
  const rates = ratesOf(trade, history).map(({ cardType, startsOn, basisPoints }) => ({
    merchant_id: merchantId,
    card_type: cardType,
    starts_on: startsOn,
    percentage: sql<string>`${String(basisPoints)}::numeric / 100`,
  }));
  await db
    .insertInto('contract_rates')
    .values(rates)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
