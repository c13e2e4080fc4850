import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, CalendarDay, Code, Currency, Env, IdParams } from './fields';
import {
  matchFilter,
  pageFields,
  rangeFilter,
  reportPageOf,
  Search,
  sortBy,
  withDateRange,
} from './lists';
import { EXPORT_FORMATS } from './report';
import {
  Transaction,
  TRANSACTION_SOURCES,
  TRANSACTION_TYPES,
  transactionsReport,
} from './transactions';

/** Which of a transaction's two dates `from` and `to` apply to. */
export const DATE_BASES = ['transaction', 'settlement'] as const;
export type DateBasis = (typeof DATE_BASES)[number];

export const TransactionFilters = v.strictObject({
  type: matchFilter(v.picklist(TRANSACTION_TYPES)),
  source: matchFilter(v.picklist(TRANSACTION_SOURCES)),
  currency: matchFilter(Currency),
  cardType: matchFilter(Code),
  outletId: matchFilter(Code),
  terminalId: matchFilter(Code),
  batchNumber: matchFilter(Code),
  rrn: matchFilter(Code),
  authorizationCode: matchFilter(Code),
  amount: rangeFilter(Amount),
  netAmount: rangeFilter(Amount),
});
export type TransactionFilters = v.InferOutput<typeof TransactionFilters>;

/** Which rows, in which order. A list and its exports take the same. */
export const TransactionCriteria = v.object({
  env: Env,
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  dateBasis: v.optional(v.picklist(DATE_BASES), 'transaction'),
  /** An RRN, a card's last four digits, an authorization code, a reference or an amount. */
  search: Search,
  filters: v.optional(TransactionFilters),
  sort: sortBy(transactionsReport.sortKeys, '-transactionDate'),
});
export type TransactionCriteria = v.InferOutput<typeof TransactionCriteria>;

const exportFields = {
  ...TransactionCriteria.entries,
  columns: v.optional(
    v.pipe(v.array(v.picklist(transactionsReport.columns.map(({ key }) => key))), v.nonEmpty()),
  ),
  /** Without it, the request's `Accept-Language` decides. */
  language: v.optional(v.picklist(LANGUAGES)),
};

const listFields = { ...TransactionCriteria.entries, ...pageFields };

const listCall = {
  method: 'POST',
  base: 'general',
  permission: 'transactions:read',
  isDashboardCall: true,
  query: v.object({
    type: v.optional(v.picklist(['all', ...TRANSACTION_TYPES, ...TRANSACTION_SOURCES]), 'all'),
  }),
  response: reportPageOf(Transaction),
} as const;

const exportCall = {
  method: 'POST',
  base: 'general',
  permission: 'transactions:export',
  isDashboardCall: true,
  response: 'file',
} as const;

const FormatQuery = v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') });

/** Names a report and its filter. Rows and markup are never taken from the caller. */
const NamedReportRequest = withDateRange(
  v.object({
    report: v.literal(transactionsReport.name),
    /** Without a merchant or an outlet, the caller's own merchant. */
    merchantId: v.optional(Code),
    outletId: v.optional(Code),
    ...exportFields,
  }),
);

export const transactionEndpoints = {
  listMerchantTransactions: defineEndpoint({
    ...listCall,
    summary: "List a merchant's transactions",
    path: '/merchant/transactions/merchant',
    body: withDateRange(v.object({ merchantId: Code, ...listFields })),
  }),

  listOutletTransactions: defineEndpoint({
    ...listCall,
    summary: "List an outlet's transactions",
    path: '/merchant/transactions/outlet',
    body: withDateRange(v.object({ outletId: Code, ...listFields })),
  }),

  listOutletsTransactions: defineEndpoint({
    ...listCall,
    summary: 'List the transactions of several outlets',
    path: '/merchant/transactions/outlets',
    body: withDateRange(
      v.object({ outlets: v.pipe(v.array(Code), v.nonEmpty(), v.maxLength(500)), ...listFields }),
    ),
  }),

  getTransaction: defineEndpoint({
    summary: 'Get one transaction',
    method: 'GET',
    base: 'general',
    path: '/transactions/{id}',
    permission: 'transactions:read',
    params: IdParams,
    /** The bank's staff must name the merchant. */
    query: v.object({ merchantId: v.optional(Code) }),
    response: Transaction,
  }),

  exportMerchantTransactions: defineEndpoint({
    ...exportCall,
    summary: "Download a merchant's transactions",
    path: '/report/merchant/transactions',
    query: FormatQuery,
    body: withDateRange(v.object({ merchantId: Code, ...exportFields })),
  }),

  exportOutletTransactions: defineEndpoint({
    ...exportCall,
    summary: "Download an outlet's transactions",
    path: '/report/outlet/transactions',
    query: FormatQuery,
    body: withDateRange(v.object({ outletId: Code, ...exportFields })),
  }),

  exportReportAsXlsx: defineEndpoint({
    ...exportCall,
    summary: 'Download a named report as a workbook',
    path: '/report/xlsx',
    body: NamedReportRequest,
  }),

  exportReportAsPdf: defineEndpoint({
    ...exportCall,
    summary: 'Download a named report as a PDF',
    path: '/report/pdf',
    body: NamedReportRequest,
  }),
};
