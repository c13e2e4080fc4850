import { transactionsReport, type TransactionColumn, type TransactionType } from '@tajir/contracts';
import { addDays, daysBetween, toDecimal, weekdayOf, type Day, type DayRange } from '@tajir/domain';
import { resources } from '@tajir/locales';
import type { DemoMerchant, Trade } from './demo-businesses';
import { nativeFile } from './feeds/deliver-file';
import type { DemoHistory } from './feeds/demo-history';
import { basisPointsOf, ratesOf, shareOf } from './feeds/demo-rates';
import { terminalFields } from './feeds/invented-terminals';
import { plantedSales } from './feeds/planted-faults';
import { afterSlump, atWorkingTill } from './feeds/planted-lulls';
import { inventSales, type InventedSale } from './invented-sales';

/** Marks the rows that the demo made up, apart from any that its users import. */
export const DEMO_REFERENCE_PREFIX = 'DEMO-';

const WEEKEND = [5, 6];
const DCC_BASIS_POINTS = 50n;
const ONLINE_FEE_MINOR: Record<string, bigint> = { IQD: 250_000n, USD: 20n };

/** A row of a settlement file in the native layout. */
export type FeedRow = Partial<Record<TransactionColumn, string>> & { transactionDate: string };

/** What can follow a sale, how many days later, and for which draws of its fate. */
const SEQUELS: {
  type: TransactionType;
  after: number;
  befalls(fate: number, trade: Trade): boolean;
}[] = [
  { type: 'sale', after: 0, befalls: () => true },
  { type: 'refund', after: 2, befalls: (fate, trade) => fate < trade.refundShare },
  { type: 'chargeback', after: 19, befalls: (fate) => fate > 0.9988 },
  { type: 'chargeback_reversal', after: 33, befalls: (fate) => fate > 0.9995 },
];

export const daysOf = ({ from, to }: DayRange) =>
  Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));

export function nextBusinessDay(day: Day): Day {
  const next = addDays(day, 1);
  return WEEKEND.includes(weekdayOf(next)) ? nextBusinessDay(next) : next;
}

/** When, and in which batch, a day's transactions are settled. */
export function settlementOf(day: Day, currency: string) {
  const settlementDate = nextBusinessDay(day);
  const batchNumber = settlementDate.slice(2).replaceAll('-', '') + currency.charAt(0);
  return { settlementDate, batchNumber };
}

export const onlineFeeOf = ({ outlet, currency }: InventedSale) =>
  outlet.isOnline ? (ONLINE_FEE_MINOR[currency] ?? 0n) : 0n;

function amountsOf(sale: InventedSale, type: TransactionType, basisPoints: bigint) {
  const { currency, amountMinor, paidInDollarsMinor, extraBasisPoints = 0n } = sale;
  const sign = type === 'refund' || type === 'chargeback' ? -1n : 1n;
  const onSale = (fee: bigint) => (type === 'sale' ? fee : 0n);

  const mdr = onSale(shareOf(amountMinor, basisPoints + extraBasisPoints));
  const dccFee = onSale(paidInDollarsMinor ? shareOf(amountMinor, DCC_BASIS_POINTS) : 0n);
  const acquirerFee = onSale(onlineFeeOf(sale));
  return {
    currency,
    amount: toDecimal(sign * amountMinor, currency),
    mdr: toDecimal(mdr, currency),
    dccFee: toDecimal(dccFee, currency),
    acquirerFee: toDecimal(acquirerFee, currency),
    netAmount: toDecimal(sign * amountMinor - mdr - dccFee - acquirerFee, currency),
    ...(paidInDollarsMinor && {
      originalAmount: toDecimal(sign * paidInDollarsMinor, 'USD'),
      originalCurrency: 'USD',
    }),
  };
}

/** The day's sales, and what befalls earlier ones on it. */
export function eventsOfDay(merchant: DemoMerchant, trade: Trade, day: Day, history: DemoHistory) {
  const salesOn = (soldOn: Day) =>
    [
      ...afterSlump(inventSales(merchant, trade, soldOn), merchant, soldOn, history),
      ...plantedSales(merchant, trade, soldOn, history),
    ].map((sale) => atWorkingTill(sale, merchant, soldOn, history));

  return SEQUELS.filter(({ after }) => addDays(day, -after) >= history.openedOn).flatMap((sequel) =>
    salesOn(addDays(day, -sequel.after))
      .filter(({ fate }) => sequel.befalls(fate, trade))
      .map((sale) => ({ sale, type: sequel.type })),
  );
}

export function inventTransactions(
  merchant: DemoMerchant,
  trade: Trade,
  day: Day,
  history: DemoHistory,
): FeedRow[] {
  const words = resources.en.reports.transactions.choices;
  const rates = ratesOf(trade, history);

  const toRow = (sale: InventedSale, type: TransactionType): FeedRow => ({
    ...terminalFields(merchant, sale.outlet, sale.till),
    transactionDate: `${day} ${sale.time}`,
    ...settlementOf(day, sale.currency),
    type: words.type[type],
    ...amountsOf(sale, type, basisPointsOf(rates, sale.cardType, day)),
    cardNumber: sale.cardNumber,
    cardType: sale.cardType,
    issuerCountry: sale.issuerCountry,
    countryCode: '368',
    authorizationCode: sale.authorizationCode,
    rrn: sale.rrn,
    entryMode: sale.entryMode,
    source: words.source[sale.source],
    responseMessage: 'Approved',
    reference: DEMO_REFERENCE_PREFIX + sale.rrn,
  });

  return eventsOfDay(merchant, trade, day, history)
    .filter(({ sale }) => !sale.isNeverSettled)
    .map(({ sale, type }) => toRow(sale, type));
}

export function feedFile(rows: FeedRow[]): Buffer {
  return nativeFile(
    resources.en.reports.transactions.columns,
    rows.toSorted((a, b) => a.transactionDate.localeCompare(b.transactionDate, 'en')),
    transactionsReport.columns.map(({ key }) => key),
  );
}
