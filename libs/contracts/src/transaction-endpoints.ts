import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, Code, Currency } from './fields';
import { matchFilter, rangeFilter, sortBy, withDateRange } from './lists';
import { EXPORT_FORMATS } from './report';
import { criteriaFields, layoutFieldsOf, reportCalls } from './report-calls';
import {
  Transaction,
  TRANSACTION_SOURCES,
  TRANSACTION_TYPES,
  transactionsReport,
} from './transactions';

/** Which of a transaction's two dates `from` and `to` apply to. */
export const DATE_BASES = ['transaction', 'settlement'] as const;
export type DateBasis = (typeof DATE_BASES)[number];

/** What transactions and authorizations are both filtered by. */
export const cardFilterFields = {
  source: matchFilter(v.picklist(TRANSACTION_SOURCES)),
  currency: matchFilter(Currency),
  cardType: matchFilter(Code),
  outletId: matchFilter(Code),
  terminalId: matchFilter(Code),
  rrn: matchFilter(Code),
  authorizationCode: matchFilter(Code),
  amount: rangeFilter(Amount),
};

export const TransactionFilters = v.strictObject({
  ...cardFilterFields,
  type: matchFilter(v.picklist(TRANSACTION_TYPES)),
  batchNumber: matchFilter(Code),
  /** A payout's `id`, or `none` for what no payout covers. */
  payoutId: matchFilter(Code),
  netAmount: rangeFilter(Amount),
});
export type TransactionFilters = v.InferOutput<typeof TransactionFilters>;

/** Which rows, in which order. `search` takes an RRN, last four, authorization code or amount. */
export const TransactionCriteria = v.object({
  ...criteriaFields,
  dateBasis: v.optional(v.picklist(DATE_BASES), 'transaction'),
  filters: v.optional(TransactionFilters),
  sort: sortBy(transactionsReport.sortKeys, '-transactionDate'),
});
export type TransactionCriteria = v.InferOutput<typeof TransactionCriteria>;

export const transactionCalls = reportCalls({
  path: 'transactions',
  noun: 'transactions',
  permission: 'transactions:read',
  criteria: TransactionCriteria,
  row: Transaction,
  query: v.object({
    type: v.optional(v.picklist(['all', ...TRANSACTION_TYPES, ...TRANSACTION_SOURCES]), 'all'),
  }),
});

const exportFields = { ...TransactionCriteria.entries, ...layoutFieldsOf(transactionsReport) };

const exportCall = {
  method: 'POST',
  base: 'general',
  permission: 'transactions:export',
  isDashboardCall: true,
  query: v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') }),
  response: 'file',
} as const;

export const transactionEndpoints = {
  listMerchantTransactions: transactionCalls.merchant,
  listOutletTransactions: transactionCalls.outlet,
  listOutletsTransactions: transactionCalls.outlets,
  listInstitutionTransactions: transactionCalls.institution,
  getTransaction: transactionCalls.record,

  exportMerchantTransactions: defineEndpoint({
    ...exportCall,
    summary: "Download a merchant's transactions",
    path: '/report/merchant/transactions',
    body: withDateRange(v.object({ merchantId: Code, ...exportFields })),
  }),

  exportOutletTransactions: defineEndpoint({
    ...exportCall,
    summary: "Download an outlet's transactions",
    path: '/report/outlet/transactions',
    body: withDateRange(v.object({ outletId: Code, ...exportFields })),
  }),
};
