import { bulkEndpoints as endpoints, LIMITS } from '@tajir/contracts';
import { buffer } from 'node:stream/consumers';
import { route } from '../../platform/http/route';
import { describeImport } from './describe-import';
import { problemsOfImport, rowsOfImport, templateFile } from './import-files';
import { adjustDraft, commitImport, discardImport, storeDraft } from './import-steps';
import { kindFor } from './kinds/kinds';
import { importListing } from './stored-imports';

export const bulkRoutes = [
  route(endpoints.uploadBulkImport, async ({ query, receiveUpload, ...asking }) => {
    kindFor(asking.caller, query.kind);
    const { stored } = await receiveUpload(LIMITS.bulkFileBytes, async ({ fileName, content }) => ({
      fileName,
      file: await buffer(content),
    }));
    return describeImport(asking, await storeDraft(asking, { ...query, ...stored }));
  }),

  route(endpoints.listBulkImports, ({ services, caller, query }) => {
    kindFor(caller, query.kind);
    return importListing(caller, query.kind).page(services.db, query);
  }),

  route(endpoints.getBulkImport, ({ params, ...asking }) => describeImport(asking, params.id)),

  route(endpoints.adjustBulkImport, async ({ params, body, ...asking }) => {
    await adjustDraft(asking, params.id, body);
    return describeImport(asking, params.id);
  }),

  route(endpoints.commitBulkImport, async ({ params, body, ...asking }) => {
    await commitImport(asking, params.id, body);
    return describeImport(asking, params.id);
  }),

  route(endpoints.discardBulkImport, ({ params, ...asking }) => discardImport(asking, params.id)),

  route(endpoints.downloadBulkProblems, ({ params, ...asking }) =>
    problemsOfImport(asking, params.id),
  ),

  route(endpoints.downloadBulkRows, ({ params, ...asking }) => rowsOfImport(asking, params.id)),

  route(endpoints.downloadBulkTemplate, ({ caller, params: { kind }, query, language }) =>
    templateFile(kindFor(caller, kind), {
      name: kind,
      type: query.type,
      language: query.language ?? language,
    }),
  ),
];
