import { transactionsReport, type TransactionColumn, type TransactionType } from '@tajir/contracts';
import { addDays, toDecimal, weekdayOf, type Day, type DayRange } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { BYTE_ORDER_MARK, csvLine } from '../platform/tabular/csv-line';
import type { DemoMerchant, Trade } from './demo-businesses';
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

function nextBusinessDay(day: Day): Day {
  const next = addDays(day, 1);
  return WEEKEND.includes(weekdayOf(next)) ? nextBusinessDay(next) : next;
}

/** When, and in which batch, a day's transactions are settled. */
export function settlementOf(day: Day, currency: string) {
  const settlementDate = nextBusinessDay(day);
  const batchNumber = settlementDate.slice(2).replaceAll('-', '') + currency.charAt(0);
  return { settlementDate, batchNumber };
}

export const shareOf = (minor: bigint, basisPoints: bigint) =>
  (minor * basisPoints + 5000n) / 10_000n;

function amountsOf(sale: InventedSale, type: TransactionType, trade: Trade) {
  const { currency, amountMinor, paidInDollarsMinor } = sale;
  const sign = type === 'refund' || type === 'chargeback' ? -1n : 1n;
  const onSale = (fee: bigint) => (type === 'sale' ? fee : 0n);

  const mdr = onSale(shareOf(amountMinor, trade.mdrBasisPoints));
  const dccFee = onSale(paidInDollarsMinor ? shareOf(amountMinor, DCC_BASIS_POINTS) : 0n);
  const acquirerFee = onSale(sale.outlet.isOnline ? (ONLINE_FEE_MINOR[currency] ?? 0n) : 0n);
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

function rowsOfDay(merchant: DemoMerchant, trade: Trade, day: Day, openedOn: Day): FeedRow[] {
  const words = resources.en.reports.transactions.choices;

  const toRow = (sale: InventedSale, type: TransactionType): FeedRow => ({
    merchantId: merchant.code,
    merchantName: merchant.name,
    outletId: sale.outlet.code,
    outletName: sale.outlet.name,
    terminalId: `${sale.outlet.code}0${sale.till}`,
    terminalName: sale.outlet.isOnline ? 'Web checkout' : `Till ${sale.till}`,
    transactionDate: `${day} ${sale.time}`,
    ...settlementOf(day, sale.currency),
    type: words.type[type],
    ...amountsOf(sale, type, trade),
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

  return SEQUELS.filter(({ after }) => addDays(day, -after) >= openedOn).flatMap((sequel) =>
    inventSales(merchant, trade, addDays(day, -sequel.after))
      .filter(({ fate }) => sequel.befalls(fate, trade))
      .map((sale) => toRow(sale, sequel.type)),
  );
}

/** The rows of these days, for a merchant whose first sales were on `openedOn`. */
export function inventRows(
  merchant: DemoMerchant,
  trade: Trade,
  { from, to }: DayRange,
  openedOn: Day,
): FeedRow[] {
  const rows: FeedRow[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) {
    rows.push(...rowsOfDay(merchant, trade, day, openedOn));
  }
  return rows;
}

export function feedFile(rows: FeedRow[]): Buffer {
  const keys = transactionsReport.columns.map(({ key }) => key);
  const headers = keys.map((key) => resources.en.reports.transactions.columns[key]);
  const lines = rows
    .toSorted((a, b) => a.transactionDate.localeCompare(b.transactionDate, 'en'))
    .map((row) => csvLine(keys.map((key) => row[key] ?? '')));
  return Buffer.from(BYTE_ORDER_MARK + csvLine(headers) + lines.join(''));
}
