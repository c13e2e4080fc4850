import * as v from 'valibot';
import { Code, Instant, Known } from './fields';
import { matchFilter, sortBy } from './lists';
import type { ReportDefinition } from './report';
import { AnyKind, criteriaFields, reportCalls } from './report-calls';

export const Terminal = v.object({
  id: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  groupCode: Known,
  chainCode: Known,
  /** Where it stands now. Its earlier transactions stay with the outlets that made them. */
  outletId: Known,
  outletName: Known,
  city: Known,
  address: Known,
  terminalId: v.string(),
  terminalName: v.string(),
  model: Known,
  serialNumber: Known,
  lastUsedAt: v.nullable(Instant),
});
export type Terminal = v.InferOutput<typeof Terminal>;

export type TerminalColumn = Exclude<keyof Terminal, 'id'>;

/** Its full export is also the native layout of a feed of outlets and terminals. */
export const terminalsReport = {
  name: 'terminals',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'groupCode', type: 'code' },
    { key: 'chainCode', type: 'code' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'city', type: 'text' },
    { key: 'address', type: 'text' },
    { key: 'terminalId', type: 'code' },
    { key: 'terminalName', type: 'text' },
    { key: 'model', type: 'text' },
    { key: 'serialNumber', type: 'code' },
    { key: 'lastUsedAt', type: 'instant' },
  ],
  mainColumns: ['terminalId', 'terminalName', 'outletName', 'model', 'serialNumber', 'lastUsedAt'],
  sortKeys: ['terminalId', 'terminalName', 'lastUsedAt'],
} as const satisfies ReportDefinition<TerminalColumn>;

/** `from` and `to` apply to a terminal's last use. */
export const TerminalCriteria = v.object({
  ...criteriaFields,
  filters: v.optional(v.strictObject({ outletId: matchFilter(Code) })),
  sort: sortBy(terminalsReport.sortKeys, 'terminalId'),
});
export type TerminalCriteria = v.InferOutput<typeof TerminalCriteria>;

export const terminalCalls = reportCalls({
  path: 'terminals',
  noun: 'terminals',
  permission: 'merchants:read',
  criteria: TerminalCriteria,
  row: Terminal,
  query: AnyKind,
});

export const terminalEndpoints = {
  listMerchantTerminals: terminalCalls.merchant,
  listOutletTerminals: terminalCalls.outlet,
  listOutletsTerminals: terminalCalls.outlets,
  listInstitutionTerminals: terminalCalls.institution,
  getTerminal: terminalCalls.record,
};
