import * as v from 'valibot';
import { AuthorizationCriteria } from './authorization-endpoints';
import { Authorization, authorizationsReport, type AuthorizationColumn } from './authorizations';
import { defineEndpoint } from './endpoint';
import { CalendarDay, Code, Env, integerBetween, Known } from './fields';
import { pageFields, pageOf, reportPageOf, Search, sortBy, withDateRange } from './lists';
import type { ReportDefinition } from './report';
import { listCall, Outlets } from './report-calls';
import { transactionCalls, TransactionCriteria } from './transaction-endpoints';
import { Transaction, transactionsReport, type TransactionColumn } from './transactions';

const MAX_OFFSET = 1_000_000;

export const amexTransactionsReport = {
  ...transactionsReport,
  name: 'amexTransactions',
  wordsFrom: 'transactions',
} as const satisfies ReportDefinition<TransactionColumn>;

const familyAuthorizations = {
  ...authorizationsReport,
  wordsFrom: 'authorizations',
  mainColumns: [
    'authorizationDate',
    'merchantName',
    'status',
    'responseMeaning',
    'type',
    'outletName',
    'amount',
  ],
} as const satisfies ReportDefinition<AuthorizationColumn>;

export const groupAuthorizationsReport = {
  ...familyAuthorizations,
  name: 'groupAuthorizations',
} as const;
export const chainAuthorizationsReport = {
  ...familyAuthorizations,
  name: 'chainAuthorizations',
} as const;

export const GroupAuthorizationCriteria = v.object({
  ...AuthorizationCriteria.entries,
  groupCode: Code,
});
export const ChainAuthorizationCriteria = v.object({
  ...AuthorizationCriteria.entries,
  chainCode: Code,
});

/** A merchant, with as many of its outlets and terminals as the request covers. */
export const CountedMerchant = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  merchantType: v.picklist(['MAIN', 'SUB']),
  groupCode: Known,
  chainCode: Known,
  outletCount: v.number(),
  terminalCount: v.number(),
});
export type CountedMerchant = v.InferOutput<typeof CountedMerchant>;

export const groupMerchantsReport = {
  name: 'groupMerchants',
  wordsFrom: 'terminals',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'merchantType', type: 'choice' },
    { key: 'groupCode', type: 'code' },
    { key: 'chainCode', type: 'code' },
    { key: 'outletCount', type: 'count' },
    { key: 'terminalCount', type: 'count' },
  ],
  mainColumns: [
    'merchantName',
    'merchantId',
    'merchantType',
    'groupCode',
    'chainCode',
    'outletCount',
    'terminalCount',
  ],
  sortKeys: ['merchantId', 'merchantName'],
} as const satisfies ReportDefinition<Exclude<keyof CountedMerchant, 'id'>>;

export const MerchantCriteria = v.object({
  env: Env,
  search: Search,
  sort: sortBy(groupMerchantsReport.sortKeys, 'merchantId'),
});
export type MerchantCriteria = v.InferOutput<typeof MerchantCriteria>;

export const GroupMerchantCriteria = v.object({ ...MerchantCriteria.entries, groupCode: Code });

/** Beside this permission, a merchant's user needs the merchant to have `isAnalyticsEnabled`. */
const analyticsCall = {
  method: 'POST',
  base: 'general',
  permission: 'analytics:read',
  isDashboardCall: true,
} as const;

const amexParts = {
  permission: analyticsCall.permission,
  criteria: TransactionCriteria,
  row: Transaction,
  query: transactionCalls.merchant.query,
};

/** The group and chain calls have their own names for `from` and `to`. */
const FAMILY_DATES = { from: 'fromDate', to: 'toDate' };

const familyFields = {
  ...v.omit(AuthorizationCriteria, ['from', 'to']).entries,
  ...pageFields,
  fromDate: v.optional(CalendarDay),
  toDate: v.optional(CalendarDay),
};

export const analyticsEndpoints = {
  listMerchantAmexTransactions: listCall(amexParts, {
    summary: 'List the American Express transactions of a merchant',
    path: '/merchant/transactions/amex/merchant',
    scope: { merchantId: Code },
  }),

  listOutletsAmexTransactions: listCall(amexParts, {
    summary: 'List the American Express transactions of several outlets',
    path: '/merchant/transactions/amex/outlets',
    scope: { outlets: Outlets },
  }),

  countOutletsAndTerminals: defineEndpoint({
    ...analyticsCall,
    summary: "Count a merchant's outlets and terminals",
    path: '/merchant/count',
    body: v.object({ env: Env, merchantId: Code, outlets: v.optional(Outlets) }),
    response: CountedMerchant,
  }),

  listGroupMerchants: defineEndpoint({
    ...analyticsCall,
    summary: "List those of a group's merchants that the caller may see",
    path: '/merchant/merchants/group/iraq',
    body: v.object({ ...GroupMerchantCriteria.entries, ...pageFields }),
    response: pageOf(CountedMerchant),
  }),

  listGroupAuthorizations: defineEndpoint({
    ...analyticsCall,
    summary: "List the authorizations of those of a group's merchants that the caller may see",
    path: '/merchant/authorizations/group/iraq',
    body: withDateRange(
      v.object({
        ...familyFields,
        groupCode: Code,
        offset: v.optional(integerBetween(0, MAX_OFFSET)),
      }),
      FAMILY_DATES,
    ),
    response: reportPageOf(Authorization),
  }),

  listChainAuthorizations: defineEndpoint({
    ...analyticsCall,
    summary: "List the authorizations of those of a chain's merchants that the caller may see",
    path: '/merchant/authorizations/chain/iraq',
    body: withDateRange(v.object({ ...familyFields, chainCode: Code }), FAMILY_DATES),
    response: reportPageOf(Authorization),
  }),
};
