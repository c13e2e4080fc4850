import * as v from 'valibot';
import { Amount, CalendarDay, Instant, Known } from './fields';
import type { ReportDefinition } from './report';

export const TRANSACTION_TYPES = ['sale', 'refund', 'chargeback', 'chargeback_reversal'] as const;
export type TransactionType = (typeof TRANSACTION_TYPES)[number];

export const TRANSACTION_SOURCES = ['pos', 'ecommerce', 'qr'] as const;
export type TransactionSource = (typeof TRANSACTION_SOURCES)[number];

export const Transaction = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  outletId: Known,
  outletName: Known,
  terminalId: Known,
  terminalName: Known,
  transactionDate: Instant,
  settlementDate: CalendarDay,
  /** At most the first six and last four digits. */
  cardNumber: Known,
  /** Negative for refunds and chargebacks. */
  amount: Amount,
  mdr: Amount,
  dccFee: Amount,
  acquirerFee: Amount,
  /** The amount less the three fees. */
  netAmount: Amount,
  /** The settlement currency, in which all of the above are counted. */
  currency: v.string(),
  originalAmount: v.nullable(Amount),
  originalCurrency: Known,
  authorizationCode: Known,
  rrn: Known,
  type: v.picklist(TRANSACTION_TYPES),
  entryMode: Known,
  countryCode: Known,
  cardType: Known,
  batchNumber: Known,
  issuerCountry: Known,
  responseMessage: Known,
  source: v.nullable(v.picklist(TRANSACTION_SOURCES)),
  /** With merchant and type, the row's key: what makes a repeated import harmless. */
  reference: v.string(),
});
export type Transaction = v.InferOutput<typeof Transaction>;

export type TransactionColumn = Exclude<keyof Transaction, 'id'>;

/** Its full export is also the native layout of a transactions feed. */
export const transactionsReport = {
  name: 'transactions',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'terminalId', type: 'code' },
    { key: 'terminalName', type: 'text' },
    { key: 'transactionDate', type: 'instant' },
    { key: 'settlementDate', type: 'day' },
    { key: 'cardNumber', type: 'code' },
    { key: 'amount', type: 'money' },
    { key: 'mdr', type: 'money', printedWith: ['dccFee', 'acquirerFee'] },
    { key: 'netAmount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'authorizationCode', type: 'code' },
    { key: 'rrn', type: 'code' },
    { key: 'type', type: 'choice' },
    { key: 'entryMode', type: 'code' },
    { key: 'countryCode', type: 'code' },
    { key: 'cardType', type: 'code' },
    { key: 'batchNumber', type: 'code' },
    { key: 'dccFee', type: 'money' },
    { key: 'issuerCountry', type: 'code' },
    { key: 'acquirerFee', type: 'money' },
    { key: 'responseMessage', type: 'text' },
    { key: 'source', type: 'choice' },
    { key: 'originalAmount', type: 'money', currencyKey: 'originalCurrency' },
    { key: 'originalCurrency', type: 'code' },
    { key: 'reference', type: 'code' },
  ],
  mainColumns: [
    'transactionDate',
    'type',
    'outletName',
    'cardNumber',
    'rrn',
    'amount',
    'mdr',
    'netAmount',
  ],
  sortKeys: ['transactionDate', 'settlementDate', 'amount', 'netAmount'],
} as const satisfies ReportDefinition<TransactionColumn>;

/** The transactions whose source is a QR code. */
export const qrTransactionsReport = {
  ...transactionsReport,
  name: 'qrTransactions',
  wordsFrom: 'transactions',
  mainColumns: ['transactionDate', 'type', 'outletName', 'rrn', 'amount', 'mdr', 'netAmount'],
} as const satisfies ReportDefinition<TransactionColumn>;
