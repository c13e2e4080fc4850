import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, IdParams } from './fields';
import { SavedProfileName } from './file-mapping';
import { ReadingAnswers } from './file-reading';
import { FEED_KINDS, FeedImport, IMPORT_STATUSES, ReversalReason } from './imports';
import { matchFilter, pageFields, pageOf, Search, sortBy } from './lists';

const uploadFields = {
  /** Without it, the file's header chooses among the built-in and the saved profiles. */
  profile: v.optional(SavedProfileName),
  merchantId: v.optional(Code),
  ...ReadingAnswers.entries,
};

export const importCall = { base: 'general', permission: 'imports:manage' } as const;

export const importEndpoints = {
  uploadImport: defineEndpoint({
    ...importCall,
    summary: 'Upload a feed file, to be read for a preview',
    method: 'POST',
    path: '/imports',
    isUpload: true,
    body: v.object(uploadFields),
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
      filters: v.optional(
        v.strictObject({
          kind: matchFilter(v.picklist(FEED_KINDS)),
          status: matchFilter(v.picklist(IMPORT_STATUSES)),
        }),
      ),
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

  rereadImport: defineEndpoint({
    ...importCall,
    summary: "Read an import's file again, as if it were uploaded with these fields",
    method: 'POST',
    path: '/imports/{id}/reread',
    params: IdParams,
    body: v.object(uploadFields),
    status: 202,
    response: FeedImport,
  }),

  downloadImportProblems: defineEndpoint({
    ...importCall,
    summary: "Download an import's problems as CSV",
    method: 'GET',
    path: '/imports/{id}/problems',
    params: IdParams,
    response: 'file',
  }),

  commitImport: defineEndpoint({
    ...importCall,
    summary: 'Store the rows of a previewed import, whole or not at all',
    method: 'POST',
    path: '/imports/{id}/commit',
    params: IdParams,
    /** With the `previewedAt` that was shown, it is refused if the file has been read again since. */
    query: v.object({ previewedAt: v.optional(v.string()) }),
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

  reverseImport: defineEndpoint({
    ...importCall,
    summary: 'Take back the rows of a committed import, but for those that another also delivered',
    method: 'POST',
    path: '/imports/{id}/reverse',
    isSlow: true,
    params: IdParams,
    body: v.object({ reason: ReversalReason }),
    response: FeedImport,
  }),

  replaceImport: defineEndpoint({
    ...importCall,
    summary: 'Upload a corrected file, whose commit also reverses this import',
    method: 'POST',
    path: '/imports/{id}/replace',
    params: IdParams,
    isUpload: true,
    body: v.object({ ...uploadFields, reason: ReversalReason }),
    status: 202,
    response: v.object({ id: v.string() }),
  }),

  downloadFeedTemplate: defineEndpoint({
    ...importCall,
    summary: "Download a feed's header with an example row, as CSV",
    method: 'GET',
    path: '/import-templates/{kind}',
    params: v.object({ kind: v.picklist(FEED_KINDS) }),
    query: v.object({ language: v.optional(v.picklist(LANGUAGES)) }),
    response: 'file',
  }),
};
