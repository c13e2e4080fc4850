import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import {
  BULK_KINDS,
  BulkImport,
  BulkImportDetail,
  BulkSettings,
  TEMPLATE_FORMATS,
} from './bulk-imports';
import { defineEndpoint } from './endpoint';
import { Code, IdParams, text } from './fields';
import { RATE_LIMITS } from './limits';
import { pageFields, pageOf } from './lists';

const Kind = v.picklist(BULK_KINDS);

/** Each kind also needs the permission of its form. */
const bulkCall = { base: 'general', permission: 'bulk:import' } as const;
const aboutOne = { ...bulkCall, params: IdParams, response: BulkImportDetail } as const;

export const bulkEndpoints = {
  uploadBulkImport: defineEndpoint({
    ...bulkCall,
    summary: 'Upload links, products, customers or merchants for a preview. Nothing is stored yet',
    method: 'POST',
    path: '/bulk-imports',
    isUpload: true,
    /** `outletId` is for rows that name no outlet. */
    query: v.object({ kind: Kind, outletId: v.optional(Code) }),
    status: 201,
    response: BulkImportDetail,
  }),

  listBulkImports: defineEndpoint({
    ...bulkCall,
    summary: "List one's own submitted and committed files or, of merchants, the institution's",
    method: 'GET',
    path: '/bulk-imports',
    query: v.object({ kind: Kind, ...pageFields }),
    response: pageOf(BulkImport),
  }),

  getBulkImport: defineEndpoint({
    ...aboutOne,
    summary: 'Get a bulk import, with its preview or its progress',
    method: 'GET',
    path: '/bulk-imports/{id}',
    isBackgroundCall: true,
  }),

  adjustBulkImport: defineEndpoint({
    ...aboutOne,
    summary: "Set a draft's columns, defaults and answers, and preview it again",
    method: 'PUT',
    path: '/bulk-imports/{id}/settings',
    body: BulkSettings,
  }),

  commitBulkImport: defineEndpoint({
    ...aboutOne,
    summary: 'Store and send all that the preview showed, once. Merchants need a second admin',
    method: 'POST',
    path: '/bulk-imports/{id}/commit',
    isSlow: true,
    rateLimit: RATE_LIMITS.sending,
    body: v.object({
      digest: text(64),
      /** Uses these columns and defaults for the next file with the same headers. False forgets them. */
      savesMapping: v.optional(v.boolean()),
    }),
  }),

  discardBulkImport: defineEndpoint({
    ...aboutOne,
    summary: 'Discard a bulk import that has not been committed',
    method: 'DELETE',
    path: '/bulk-imports/{id}',
    response: 'empty',
  }),

  downloadBulkProblems: defineEndpoint({
    ...aboutOne,
    summary: "Download a bulk import's problems",
    method: 'GET',
    path: '/bulk-imports/{id}/problems',
    response: 'file',
  }),

  downloadBulkRows: defineEndpoint({
    ...aboutOne,
    summary: "Download all of a bulk import's sound rows as understood, each with its outcome",
    method: 'GET',
    path: '/bulk-imports/{id}/rows',
    response: 'file',
  }),

  downloadBulkTemplate: defineEndpoint({
    ...bulkCall,
    summary: 'Download the template of a bulk import',
    method: 'GET',
    path: '/bulk-templates/{kind}',
    params: v.object({ kind: Kind }),
    query: v.object({
      type: v.optional(v.picklist(TEMPLATE_FORMATS), 'xlsx'),
      language: v.optional(v.picklist(LANGUAGES)),
    }),
    response: 'file',
  }),
};
