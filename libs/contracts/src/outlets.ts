import * as v from 'valibot';
import { CalendarDay, Known } from './fields';
import { CurrencyTotal, sortBy } from './lists';
import { Outlet } from './merchants';
import type { ReportDefinition } from './report';
import { AnyKind, criteriaFields, reportCalls } from './report-calls';

export const OutletSummary = v.object({
  ...Outlet.entries,
  merchantName: v.string(),
  city: Known,
  address: Known,
  terminalCount: v.number(),
  /** Whatever the period. */
  lastTransactionDate: v.nullable(CalendarDay),
  /** Its transactions in the period, refunds deducted: one line for each currency. */
  totals: v.array(CurrencyTotal),
});
export type OutletSummary = v.InferOutput<typeof OutletSummary>;

export type OutletColumn = Exclude<keyof OutletSummary, 'id' | 'totals'> | keyof CurrencyTotal;

/** In a file, an outlet has a line for each currency that it took. */
export const outletsReport = {
  name: 'outlets',
  wordsFrom: 'terminals',
  isSummary: true,
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'city', type: 'text' },
    { key: 'address', type: 'text' },
    { key: 'terminalCount', type: 'count' },
    { key: 'lastTransactionDate', type: 'day' },
    { key: 'rows', type: 'count' },
    { key: 'gross', type: 'money' },
    { key: 'fee', type: 'money' },
    { key: 'net', type: 'money' },
    { key: 'currency', type: 'code' },
  ],
  mainColumns: [
    'outletName',
    'outletId',
    'lastTransactionDate',
    'terminalCount',
    'rows',
    'gross',
    'net',
  ],
  sortKeys: ['outletId', 'outletName', 'terminalCount'],
} as const satisfies ReportDefinition<OutletColumn>;

/** `from` and `to` apply to the totals. An outlet with no transactions is still listed. */
export const OutletCriteria = v.object({
  ...criteriaFields,
  sort: sortBy(outletsReport.sortKeys, 'outletId'),
});
export type OutletCriteria = v.InferOutput<typeof OutletCriteria>;

export const outletCalls = reportCalls({
  path: 'outlets',
  noun: 'outlet summaries',
  permission: 'transactions:read',
  criteria: OutletCriteria,
  row: OutletSummary,
  query: AnyKind,
});

export const outletEndpoints = {
  listMerchantOutletSummaries: outletCalls.merchant,
  listOutletSummary: outletCalls.outlet,
  listOutletSummaries: outletCalls.outlets,
  listInstitutionOutletSummaries: outletCalls.institution,
  getOutletSummary: outletCalls.record,
};
