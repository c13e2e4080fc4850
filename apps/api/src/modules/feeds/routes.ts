import { importEndpoints, type FeedImport } from '@tajir/contracts';
import { route, type Context } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import { feedTemplate } from './feed-template';
import { problemsFileOf } from './import-problems';
import { acceptUpload, discardImport, requestCommit, requestReread } from './import-requests';
import { getImport, listImports } from './queries';
import { reverseImport } from './reversing/reverse-import';

type ImportContext = Pick<
  Context<typeof importEndpoints.getImport>,
  'services' | 'caller' | 'language' | 'params'
>;

function requestedImport({ services, caller, language, params }: ImportContext) {
  return getImport(services.db, { institutionId: caller.institution.id, language }, params.id);
}

/** Acts on one of the caller's imports, and gives it as it then is. */
async function decide(context: ImportContext, decision: typeof discardImport): Promise<FeedImport> {
  const { id } = await requestedImport(context);
  await decision(context.services, context.caller, id);
  return requestedImport(context);
}

// A decision that is sent again, as after a lost answer, succeeds and changes nothing.
export const importRoutes = [
  route(importEndpoints.uploadImport, (context) => acceptUpload(context)),

  route(importEndpoints.replaceImport, async (context) =>
    acceptUpload(context, (await requestedImport(context)).id),
  ),

  route(importEndpoints.reverseImport, ({ services, caller, params, body }) =>
    reverseImport(services, { ...params, ...body, institution: caller.institution, actor: caller }),
  ),

  route(importEndpoints.downloadFeedTemplate, ({ params: { kind }, query, language }) => ({
    fileName: `${kind.replace('_', '-')}-template.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: feedTemplate(kind, query.language ?? language),
  })),

  route(importEndpoints.listImports, ({ services, caller, language, query }) =>
    listImports(services.db, { institutionId: caller.institution.id, language }, query),
  ),

  route(importEndpoints.getImport, requestedImport),

  route(importEndpoints.downloadImportProblems, async (context) =>
    problemsFileOf(context.services.db, await requestedImport(context), context.language),
  ),

  route(importEndpoints.rereadImport, (context) =>
    decide(context, (services, caller, id) => requestReread(services, caller, id, context.body)),
  ),

  route(importEndpoints.commitImport, async (context) => {
    const result = await decide(context, (...args) =>
      requestCommit(...args, context.query.previewedAt),
    );
    const wasRequested = result.decidedBy !== null && result.status !== 'DISCARDED';
    if (!wasRequested && result.status !== 'COMMITTED') throw new Refusal('IMPORT_NOT_READY');
    return result;
  }),

  route(importEndpoints.discardImport, async (context) => {
    const result = await decide(context, discardImport);
    if (result.status !== 'DISCARDED') throw new Refusal('IMPORT_NOT_DISCARDABLE');
    return result;
  }),
];
