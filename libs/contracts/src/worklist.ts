import * as v from 'valibot';
import { ApplicationSummary } from './application-review';
import { defineEndpoint } from './endpoint';
import { Amount, Instant, Known } from './fields';
import { FEED_KINDS } from './imports';
import { pageFields, pageOf, type Page } from './lists';
import { REQUEST_TYPES } from './requests';
import { ROLES } from './roles';

export const WORKLIST_RULES = {
  /** An application is listed from this many business days before it is due. */
  dueWithinBusinessDays: 1,
  /** A feed's rhythm is read from the files of this many days. */
  rhythmDays: 120,
  /** A terminal is silent after the first, and taken for retired after the second. */
  silentDays: 7,
  retiredDays: 90,
  /** Whole weeks, so that both periods have the same days off. */
  volumeDays: 14,
  fallPercent: 40,
  /** Fewer sales than this in the earlier period rise and fall by chance. */
  leastSales: 20,
  freezeWarningDays: 14,
} as const;

const ofMerchant = { id: v.string(), merchantId: v.string(), merchantName: v.string() };

export const OpenRequest = v.object({
  ...ofMerchant,
  requestNumber: v.string(),
  requestType: v.picklist(REQUEST_TYPES),
  waitingFor: v.picklist(['bank', 'merchant']),
  daysOpen: v.number(),
});
export type OpenRequest = v.InferOutput<typeof OpenRequest>;

export const SubmittedFile = v.object({
  id: v.string(),
  fileName: v.string(),
  /** An email address. */
  createdBy: v.string(),
  daysOpen: v.number(),
});
export type SubmittedFile = v.InferOutput<typeof SubmittedFile>;

export const LateFeed = v.object({
  id: v.picklist(FEED_KINDS),
  lastArrivedOn: v.string(),
  /** The usual gap between two files, in business days. */
  usualGap: v.number(),
  expectedOn: v.string(),
  businessDaysLate: v.number(),
});
export type LateFeed = v.InferOutput<typeof LateFeed>;

export const SilentTerminal = v.object({
  ...ofMerchant,
  terminalId: v.string(),
  terminalName: v.string(),
  outletName: Known,
  lastUsedAt: Instant,
  daysSilent: v.number(),
});
export type SilentTerminal = v.InferOutput<typeof SilentTerminal>;

export const FallenVolume = v.object({
  ...ofMerchant,
  currency: v.string(),
  /** The later period. The earlier one is as long, and ends the day before. */
  from: v.string(),
  to: v.string(),
  sales: Amount,
  previousSales: Amount,
  /** Rounded down, so that 100 means no sales at all. */
  fallPercent: v.number(),
});
export type FallenVolume = v.InferOutput<typeof FallenVolume>;

export const FreezingAccount = v.object({
  id: v.string(),
  email: v.string(),
  firstName: v.string(),
  lastName: v.string(),
  userType: v.picklist(ROLES),
  merchantId: Known,
  merchantName: Known,
  freezesOn: v.string(),
  daysLeft: v.number(),
});
export type FreezingAccount = v.InferOutput<typeof FreezingAccount>;

export interface WorklistPage<Row> extends Page<Row> {
  /** How many rows the whole section has. */
  count: number;
}

const section = <Row extends v.GenericSchema>(row: Row) =>
  ({
    method: 'GET',
    base: 'general',
    permission: 'worklist:read',
    query: v.object(pageFields),
    response: v.object({ ...pageOf(row).entries, count: v.number() }),
  }) as const;

export const worklistEndpoints = {
  listDueApplications: defineEndpoint({
    ...section(ApplicationSummary),
    summary: 'List the applications that are near or past their due date, most overdue first',
    path: '/worklist/applications',
  }),

  listOpenRequests: defineEndpoint({
    ...section(OpenRequest),
    summary: 'List the pending requests: those that wait for the bank first, and the oldest first',
    path: '/worklist/requests',
  }),

  listMerchantFiles: defineEndpoint({
    ...section(SubmittedFile),
    summary: 'List the files of merchants that other admins have submitted, oldest first',
    path: '/worklist/merchant-files',
    permission: 'merchants:import',
  }),

  listLateFeeds: defineEndpoint({
    ...section(LateFeed),
    summary: 'List the kinds of feed whose usual file has not arrived. There is only one page',
    path: '/worklist/feeds',
    permission: 'imports:manage',
  }),

  listSilentTerminals: defineEndpoint({
    ...section(SilentTerminal),
    summary: 'List the terminals that have gone silent, the latest to stop first',
    path: '/worklist/terminals',
  }),

  listFallenVolumes: defineEndpoint({
    ...section(FallenVolume),
    summary: 'List the merchants whose sales in a currency fell, steepest first',
    path: '/worklist/volumes',
  }),

  listFreezingAccounts: defineEndpoint({
    ...section(FreezingAccount),
    summary: 'List the accounts that are about to freeze, soonest first',
    path: '/worklist/accounts',
  }),
};
