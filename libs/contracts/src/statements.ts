import * as v from 'valibot';
import { Amount, CalendarDay, Instant } from './fields';
import { movementFields } from './payouts';
import type { ReportDefinition } from './report';
import { TRANSACTION_TYPES } from './transactions';

/** What settled in one month and currency. */
export const TaxMonth = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  /** `YYYY-MM`. */
  month: v.string(),
  currency: v.string(),
  ...movementFields,
  /** Sales + refunds + chargebacks. */
  gross: Amount,
  /** The gross less the fees. Adjustments stay out of it, as they do of every total. */
  net: Amount,
});
export type TaxMonth = v.InferOutput<typeof TaxMonth>;

export type TaxColumn = Exclude<keyof TaxMonth, 'id'>;

const MONTH_COLUMNS = [
  { key: 'merchantId', type: 'code' },
  { key: 'merchantName', type: 'text' },
  { key: 'month', type: 'code' },
  { key: 'currency', type: 'code' },
] as const;

const MOVEMENT_COLUMNS = [
  { key: 'transactionCount', type: 'count' },
  { key: 'sales', type: 'money' },
  { key: 'refunds', type: 'money' },
  { key: 'chargebacks', type: 'money' },
  { key: 'gross', type: 'money' },
  { key: 'fees', type: 'money' },
  { key: 'net', type: 'money' },
  { key: 'adjustments', type: 'money' },
] as const;

export const taxReport = {
  name: 'tax',
  wordsFrom: 'statements',
  isSummary: true,
  columns: [...MONTH_COLUMNS, ...MOVEMENT_COLUMNS],
  mainColumns: ['month', 'sales', 'refunds', 'chargebacks', 'fees', 'net', 'adjustments'],
  sortKeys: [],
} as const satisfies ReportDefinition<TaxColumn>;

/** Opening balance + net + adjustments − payouts = closing balance. */
export const Statement = v.object({
  ...TaxMonth.entries,
  openingBalance: Amount,
  payouts: Amount,
  /** What the bank still owed the merchant. The next month opens with it. */
  closingBalance: Amount,
  /** The month has not ended. */
  isInProgress: v.boolean(),
});
export type Statement = v.InferOutput<typeof Statement>;

export type StatementColumn = Exclude<keyof Statement, 'id' | 'isInProgress'>;

export const statementsReport = {
  name: 'statements',
  isSummary: true,
  columns: [
    ...MONTH_COLUMNS,
    { key: 'openingBalance', type: 'money' },
    ...MOVEMENT_COLUMNS,
    { key: 'payouts', type: 'money' },
    { key: 'closingBalance', type: 'money' },
  ],
  mainColumns: ['month', 'openingBalance', 'net', 'adjustments', 'payouts', 'closingBalance'],
  sortKeys: ['month'],
} as const satisfies ReportDefinition<StatementColumn>;

/** In the order in which a day lists them. */
export const STATEMENT_ENTRY_TYPES = [
  'opening',
  ...TRANSACTION_TYPES,
  'adjustment',
  'payout',
  'closing',
] as const;
export type StatementEntryType = (typeof STATEMENT_ENTRY_TYPES)[number];

/** A day's transactions of one type, an adjustment, a payout, or one of the two balances. */
export const StatementEntry = v.object({
  id: v.string(),
  settlementDate: CalendarDay,
  type: v.picklist(STATEMENT_ENTRY_TYPES),
  description: v.nullable(v.string()),
  batchNumber: v.nullable(v.string()),
  /** The payout itself, or the one that an adjustment belongs to. */
  payoutId: v.nullable(v.string()),
  transactionCount: v.nullable(v.number()),
  gross: v.nullable(Amount),
  fees: v.nullable(Amount),
  /** What it adds to the balance, so a payout's is negative. */
  amount: v.nullable(Amount),
  balance: Amount,
  currency: v.string(),
});
export type StatementEntry = v.InferOutput<typeof StatementEntry>;

export type StatementEntryColumn = Exclude<keyof StatementEntry, 'id' | 'payoutId'>;

/** One statement, line by line. */
export const statementReport = {
  name: 'statement',
  columns: [
    { key: 'settlementDate', type: 'day' },
    { key: 'type', type: 'choice' },
    { key: 'description', type: 'text' },
    { key: 'batchNumber', type: 'code' },
    { key: 'transactionCount', type: 'count' },
    { key: 'gross', type: 'money' },
    { key: 'fees', type: 'money' },
    { key: 'amount', type: 'money' },
    { key: 'balance', type: 'money' },
    { key: 'currency', type: 'code' },
  ],
  mainColumns: ['settlementDate', 'type', 'gross', 'fees', 'amount', 'balance'],
  sortKeys: [],
} as const satisfies ReportDefinition<StatementEntryColumn>;

/** What the bank owed a merchant as a month began. Every other month's balance follows from it. */
export const OpeningBalance = v.object({
  currency: v.string(),
  month: v.string(),
  amount: Amount,
  enteredBy: v.string(),
  enteredAt: Instant,
});
export type OpeningBalance = v.InferOutput<typeof OpeningBalance>;
