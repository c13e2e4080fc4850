import { importMappingEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { Refusal } from '../../../platform/refusal';
import { describeProblem } from '../../../platform/tabular/reader/describe-problem';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import {
  deleteSavedProfile,
  getSavedProfile,
  listSavedProfiles,
  storeSavedProfile,
} from '../profiles/saved-profiles';
import { describeFile } from './describe-file';
import { keptFile } from './kept-file';
import { tryProfile } from './try-profile';

export const mappingRoutes = [
  route(endpoints.proposeImportMapping, async ({ services, caller, params, query, language }) => {
    const file = await keptFile(services, caller.institution.id, params.id);
    const saved = await listSavedProfiles(services.db, caller.institution.id);
    try {
      return await describeFile(file, query, saved);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      const cause = error.problems.map((each) => describeProblem(each, language).cause).join(' ');
      throw new Refusal('IMPORT_NOT_MAPPABLE', { values: { cause } });
    }
  }),

  route(endpoints.tryImportMapping, async ({ services, caller, params, body, language }) => {
    const { id: institutionId, timeZone } = caller.institution;
    const { profile, merchantId: merchantCode, ...answers } = body;
    const { source } = await keptFile(services, institutionId, params.id);
    return tryProfile(source, { profile, merchantCode, answers, timeZone }, language);
  }),

  route(endpoints.listImportProfiles, async ({ services, caller }) => ({
    data: await listSavedProfiles(services.db, caller.institution.id),
  })),

  route(endpoints.createImportProfile, ({ services, caller, body }) =>
    storeSavedProfile(services, caller, body),
  ),

  route(endpoints.updateImportProfile, ({ services, caller, params, body }) =>
    storeSavedProfile(services, caller, { ...body, id: params.id }),
  ),

  route(endpoints.deleteImportProfile, ({ services, caller, params }) =>
    deleteSavedProfile(services, caller, params.id),
  ),

  route(endpoints.downloadImportProfile, async ({ services, caller, params }) => {
    const { profile, headers } = await getSavedProfile(
      services.db,
      caller.institution.id,
      params.id,
    );
    return {
      fileName: `${profile.name}.json`,
      contentType: 'application/json; charset=utf-8',
      content: Buffer.from(`${JSON.stringify({ profile, headers }, null, 2)}\n`),
    };
  }),
];
