import type { TransactionSource } from '@tajir/contracts';
import { daysBetween, weekdayOf, type Day } from '@tajir/domain';
import type { DemoMerchant, DemoOutlet, Trade } from './demo-businesses';
import { seededRandom, type Random } from './seeded-random';

const DINARS_PER_DOLLAR = 1310;
const SMALLEST_NOTE = 250;
const IRAQ = '368';

/** Sunday to Saturday: shopping peaks on the eve of the weekend. */
const WEEKDAY_TRADE = [0.9, 0.85, 0.9, 1, 1.3, 1.15, 1.1];

const HOURS = [
  1, 0.3, 0.1, 0.1, 0.1, 0.2, 0.6, 2, 3, 5, 6, 7, 7, 6, 5, 5, 7, 9, 10, 10, 9, 7, 4, 2,
].map((weight, hour) => ({ hour, weight }));

const CARDS = [
  { type: 'MASTERCARD', firstSix: '512345', weight: 52 },
  { type: 'VISA', firstSix: '450875', weight: 43 },
  { type: 'AMEX', firstSix: '345678', weight: 5 },
];

/** Turkey, the Emirates, Jordan and the United States. */
const FOREIGN_ISSUERS = ['792', '784', '400', '840'].map((country) => ({ country, weight: 1 }));

const SHOP_CHANNELS = [
  { source: 'pos', entryMode: '071', weight: 55 },
  { source: 'pos', entryMode: '051', weight: 33 },
  { source: 'qr', entryMode: '031', weight: 12 },
] as const;
const ONLINE_CHANNEL = { source: 'ecommerce', entryMode: '812' } as const;

export interface InventedSale {
  outlet: DemoOutlet;
  till: number;
  time: string;
  currency: string;
  amountMinor: bigint;
  /** The dollars that a visitor chose to pay a dinar price in. */
  paidInDollarsMinor?: bigint;
  cardType: string;
  cardNumber: string;
  issuerCountry: string;
  source: TransactionSource;
  entryMode: string;
  authorizationCode: string;
  rrn: string;
  /** A draw that decides whether the sale is later refunded or disputed. */
  fate: number;
  /** Planted faults: a fee beyond the contract rate, and an approval that the processor lost. */
  extraBasisPoints?: bigint;
  isNeverSettled?: boolean;
}

export const tillsOf = ({ isOnline }: DemoOutlet) => (isOnline ? 1 : 3);

export function rrnOf({ code }: DemoMerchant, day: Day, serial: number): string {
  const dayNumber = String(daysBetween('2000-01-01', day)).padStart(5, '0');
  return `${code.slice(-3)}${dayNumber}${String(serial).padStart(4, '0')}`;
}

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** Small sales are far more common than large ones. */
function drawDinars(random: Random, { smallestSale, largestSale }: Trade): number {
  const dinars = smallestSale * (largestSale / smallestSale) ** random.next();
  return Math.round(dinars / SMALLEST_NOTE) * SMALLEST_NOTE;
}

export function inventSale(
  random: Random,
  merchant: DemoMerchant,
  trade: Trade,
  rrn: string,
): InventedSale {
  const outlet = random.weighted(merchant.outlets);
  const card = random.weighted(CARDS);
  const channel = outlet.isOnline ? ONLINE_CHANNEL : random.weighted(SHOP_CHANNELS);
  const dinars = BigInt(drawDinars(random, trade));
  const cents = (dinars * 100n) / BigInt(DINARS_PER_DOLLAR);
  const isInDollars = random.chance(trade.dollarShare);
  const isVisitor = random.chance(0.04);

  return {
    outlet,
    till: outlet.isOnline ? 1 : random.between(1, tillsOf(outlet)),
    time: [random.weighted(HOURS).hour, random.between(0, 59), random.between(0, 59)]
      .map(twoDigits)
      .join(':'),
    currency: isInDollars ? 'USD' : 'IQD',
    amountMinor: isInDollars ? cents : dinars * 1000n,
    paidInDollarsMinor: isVisitor && !isInDollars && random.chance(0.5) ? cents : undefined,
    cardType: card.type,
    cardNumber: `${card.firstSix}******${random.digits(4)}`,
    issuerCountry: isVisitor ? random.weighted(FOREIGN_ISSUERS).country : IRAQ,
    source: channel.source,
    entryMode: channel.entryMode,
    authorizationCode: random.digits(6),
    rrn,
    fate: random.next(),
  };
}

/** A day's sales, which depend on nothing but the merchant and the day. */
export function inventSales(merchant: DemoMerchant, trade: Trade, day: Day): InventedSale[] {
  const random = seededRandom(`${merchant.institution} ${merchant.code} ${day}`);
  const busyness = (WEEKDAY_TRADE[weekdayOf(day)] ?? 1) * (0.8 + 0.4 * random.next());

  return Array.from({ length: Math.round(trade.salesPerDay * busyness) }, (_, index) =>
    inventSale(random, merchant, trade, rrnOf(merchant, day, index + 1)),
  );
}
