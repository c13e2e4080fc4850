import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, CalendarDay, Code, Currency, IdParams, Known } from './fields';
import { matchFilter, pageFields, pageOf, rangeFilter, sortBy } from './lists';
import type { ReportDefinition } from './report';
import { criteriaFields, reportCalls } from './report-calls';

export const PAYOUT_STATUSES = ['reconciled', 'unreconciled'] as const;
export type PayoutStatus = (typeof PAYOUT_STATUSES)[number];

/** In a transactions list's `payoutId` filter. */
export const NO_PAYOUT = 'none';

/** What some transactions and adjustments come to. */
export const movementFields = {
  transactionCount: v.number(),
  sales: Amount,
  /** Negative. */
  refunds: Amount,
  /** Negative, unless more was reversed than charged back. */
  chargebacks: Amount,
  /** Positive when charged. */
  fees: Amount,
  /** A charge to the merchant is negative. */
  adjustments: Amount,
};

export const Payout = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  /** Null for a payout to the merchant as a whole. */
  outletId: Known,
  outletName: Known,
  payoutDate: CalendarDay,
  batchNumber: Known,
  /** What the bank credited. */
  amount: Amount,
  currency: v.string(),
  accountNumber: Known,
  bankName: Known,
  description: Known,
  reference: v.string(),
  ...movementFields,
  /** What its lines come to: sales + refunds + chargebacks − fees + adjustments. */
  expectedAmount: Amount,
  /** The amount less the expected amount, so negative where too little was paid. */
  difference: Amount,
  status: v.picklist(PAYOUT_STATUSES),
});
export type Payout = v.InferOutput<typeof Payout>;

export type PayoutColumn = Exclude<keyof Payout, 'id'>;

/** Up to `reference`, its export is the native layout of a payouts feed. The rest is worked out. */
export const payoutsReport = {
  name: 'payouts',
  hasNoFees: true,
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'payoutDate', type: 'day' },
    { key: 'batchNumber', type: 'code' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'accountNumber', type: 'code' },
    { key: 'bankName', type: 'text' },
    { key: 'description', type: 'text' },
    { key: 'reference', type: 'code' },
    { key: 'status', type: 'choice' },
    { key: 'transactionCount', type: 'count' },
    { key: 'sales', type: 'money' },
    { key: 'refunds', type: 'money' },
    { key: 'chargebacks', type: 'money' },
    { key: 'fees', type: 'money' },
    { key: 'adjustments', type: 'money' },
    { key: 'expectedAmount', type: 'money' },
    { key: 'difference', type: 'money' },
  ],
  mainColumns: ['payoutDate', 'status', 'batchNumber', 'transactionCount', 'amount', 'difference'],
  sortKeys: ['payoutDate', 'amount'],
} as const satisfies ReportDefinition<PayoutColumn>;

/** `search` takes a batch number, reference, account number, bank name or amount. */
export const PayoutCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(PAYOUT_STATUSES)),
      currency: matchFilter(Currency),
      outletId: matchFilter(Code),
      batchNumber: matchFilter(Code),
      amount: rangeFilter(Amount),
    }),
  ),
  sort: sortBy(payoutsReport.sortKeys, '-payoutDate'),
});
export type PayoutCriteria = v.InferOutput<typeof PayoutCriteria>;

export const payoutCalls = reportCalls({
  path: 'payouts',
  noun: 'payouts',
  permission: 'books:read',
  criteria: PayoutCriteria,
  row: Payout,
  query: v.object({ type: v.optional(v.picklist(['all', 'payout', ...PAYOUT_STATUSES]), 'all') }),
});

/** A fee-only row or a correction. */
export const Adjustment = v.object({
  id: v.string(),
  settlementDate: CalendarDay,
  batchNumber: Known,
  description: Known,
  reference: v.string(),
  /** A charge to the merchant is negative. */
  amount: Amount,
  currency: v.string(),
});
export type Adjustment = v.InferOutput<typeof Adjustment>;

export const payoutEndpoints = {
  listMerchantPayouts: payoutCalls.merchant,
  listOutletPayouts: payoutCalls.outlet,
  listOutletsPayouts: payoutCalls.outlets,
  listInstitutionPayouts: payoutCalls.institution,
  getPayout: payoutCalls.record,

  listPayoutAdjustments: defineEndpoint({
    summary: "List a payout's adjustments. Its transactions are listed by their `payoutId` filter",
    method: 'GET',
    base: 'general',
    path: '/payouts/{id}/adjustments',
    permission: 'books:read',
    params: IdParams,
    query: v.object({ merchantId: v.optional(Code), ...pageFields }),
    response: pageOf(Adjustment),
  }),
};
