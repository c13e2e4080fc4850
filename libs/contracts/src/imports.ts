import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, CalendarDay, Code, IdParams, Instant } from './fields';
import { CurrencyTotal, matchFilter, pageFields, pageOf, Search, sortBy } from './lists';

export const IMPORT_STATUSES = [
  'READING',
  'READY',
  'COMMITTING',
  'COMMITTED',
  'FAILED',
  'DISCARDED',
] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const FEED_KINDS = ['transactions'] as const;
export type FeedKind = (typeof FEED_KINDS)[number];

/** The layouts that a file can be read in. `native` is that of the product's own export. */
export const PROFILE_NAMES = ['native', 'adyen'] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

export const ImportProblem = v.object({
  /** As a spreadsheet numbers it; null where the file as a whole is at fault. */
  row: v.nullable(v.number()),
  /** The file's own header. */
  column: v.nullable(v.string()),
  code: v.string(),
  /** In the language of the request. */
  cause: v.string(),
});
export type ImportProblem = v.InferOutput<typeof ImportProblem>;

/** A file's adjustments, or its payouts, in one currency. */
const EntryTotal = v.object({ currency: v.string(), rows: v.number(), amount: Amount });
export type EntryTotal = v.InferOutput<typeof EntryTotal>;

/** What a file holds, whether or not it is stored already. Empty until it has been read well. */
const FeedContents = v.object({
  /** Of its transactions alone. */
  totals: v.array(CurrencyTotal),
  adjustments: v.array(EntryTotal),
  payouts: v.array(EntryTotal),
  /** The first and last transaction date. */
  span: v.nullable(v.object({ from: CalendarDay, to: CalendarDay })),
  /** Headers that the profile does not know. */
  ignoredColumns: v.array(v.string()),
});
export type FeedContents = v.InferOutput<typeof FeedContents>;

/** Merchants, outlets or terminals: how many, and the first few. */
const RecordSample = v.object({
  count: v.number(),
  first: v.array(v.object({ code: v.string(), name: v.string() })),
});
export type RecordSample = v.InferOutput<typeof RecordSample>;

/** What a commit would change or, once the import is committed, what it did change. */
const FeedChanges = v.object({
  /** Whose rows the file holds. Those that exist go by their stored names, not the file's. */
  merchants: RecordSample,
  /** Transactions that are new. */
  inserted: v.number(),
  /** Transactions that are skipped, because their key was seen before. */
  duplicates: v.number(),
  insertedAdjustments: v.number(),
  insertedPayouts: v.number(),
  newMerchants: RecordSample,
  newOutlets: RecordSample,
  newTerminals: RecordSample,
  movedTerminals: RecordSample,
});
export type FeedChanges = v.InferOutput<typeof FeedChanges>;

export const FeedImport = v.object({
  id: v.string(),
  kind: v.picklist(FEED_KINDS),
  fileName: v.string(),
  profile: v.string(),
  /** The merchant that was supplied with the file. */
  merchantId: v.nullable(v.string()),
  status: v.picklist(IMPORT_STATUSES),
  /** Percent of the file that has been read. */
  progress: v.number(),
  ...FeedContents.entries,
  ...FeedChanges.entries,
  /** The first hundred. */
  problems: v.array(ImportProblem),
  problemCount: v.number(),
  createdAt: Instant,
  /** An email address; null for an import by command. */
  createdBy: v.nullable(v.string()),
  /** When it was committed or discarded, or failed. */
  endedAt: v.nullable(Instant),
  /** Who committed or discarded it; null where no one did, as when a preview expires. */
  decidedBy: v.nullable(v.string()),
});
export type FeedImport = v.InferOutput<typeof FeedImport>;

const importCall = { base: 'general', permission: 'imports:manage' } as const;

export const importEndpoints = {
  uploadImport: defineEndpoint({
    ...importCall,
    summary: 'Upload a feed file, to be read for a preview',
    method: 'POST',
    path: '/imports',
    isUpload: true,
    body: v.object({
      profile: v.optional(v.picklist(PROFILE_NAMES), 'native'),
      merchantId: v.optional(Code),
    }),
    status: 202,
    response: v.object({ id: v.string() }),
  }),

  listImports: defineEndpoint({
    ...importCall,
    summary: "List the institution's imports",
    method: 'GET',
    path: '/imports',
    query: v.object({
      ...pageFields,
      search: Search,
      filters: v.optional(v.strictObject({ status: matchFilter(v.picklist(IMPORT_STATUSES)) })),
      sort: sortBy(['createdAt'], '-createdAt'),
    }),
    response: pageOf(FeedImport),
  }),

  getImport: defineEndpoint({
    ...importCall,
    summary: "Get an import's progress, preview or result",
    method: 'GET',
    path: '/imports/{id}',
    params: IdParams,
    response: FeedImport,
  }),

  commitImport: defineEndpoint({
    ...importCall,
    summary: 'Store the rows of a previewed import, whole or not at all',
    method: 'POST',
    path: '/imports/{id}/commit',
    params: IdParams,
    status: 202,
    response: FeedImport,
  }),

  discardImport: defineEndpoint({
    ...importCall,
    summary: 'Give up a previewed import, and delete its file',
    method: 'POST',
    path: '/imports/{id}/discard',
    params: IdParams,
    response: FeedImport,
  }),
};
