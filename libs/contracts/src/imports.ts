import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, IdParams, Instant } from './fields';
import { CurrencyTotal, matchFilter, pageFields, pageOf, Search, sortBy } from './lists';

export const IMPORT_STATUSES = ['READING', 'READY', 'FAILED', 'COMMITTING', 'COMMITTED'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const FEED_KINDS = ['transactions'] as const;
export type FeedKind = (typeof FEED_KINDS)[number];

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

export const FeedImport = v.object({
  id: v.string(),
  kind: v.picklist(FEED_KINDS),
  fileName: v.string(),
  status: v.picklist(IMPORT_STATUSES),
  /** Percent of the current step. */
  progress: v.number(),
  totals: v.array(CurrencyTotal),
  problems: v.array(ImportProblem),
  inserted: v.number(),
  duplicates: v.number(),
  createdAt: Instant,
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
    body: v.object({ profile: v.optional(Code), merchantId: v.optional(Code) }),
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
};
