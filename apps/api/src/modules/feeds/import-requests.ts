import type { EndpointRequest, importEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../platform/http/caller';
import type { Context } from '../../platform/http/route';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { commitImportJob } from './commit-import';
import {
  createImport,
  settingsColumns,
  withImport,
  type ImportSettings,
  type LockedImport,
} from './import-lifecycle';
import { deleteProblems } from './import-problems';
import { namedProfile } from './profiles/choose-profile';
import { readImportJob } from './read-import';
import { replacementOf } from './reversing/reverse-import';
import { deleteUpload, maxFeedBytes, storeUpload } from './uploads';

type UploadContext =
  Context<typeof importEndpoints.uploadImport> | Context<typeof importEndpoints.replaceImport>;

type UploadFields = EndpointRequest<typeof importEndpoints.rereadImport>['body'];

async function settingsOf(
  services: Services,
  caller: Caller,
  fields: UploadFields,
): Promise<ImportSettings> {
  const { profile, merchantId, dateOrder, decimalMark, sheet, headerRow } = fields;
  return {
    profile: profile && (await namedProfile(services.db, caller.institution.id, profile)).name,
    merchantCode: merchantId,
    answers: { dateOrder, decimalMark, sheet, headerRow },
  };
}

/** Stores an uploaded file and queues its reading. `replacedId` is the import that it corrects. */
export async function acceptUpload(
  { services, caller, receiveUpload }: UploadContext,
  replacedId?: string,
): Promise<{ id: string }> {
  const id = randomUUID();
  try {
    const { stored, fields } = await receiveUpload(maxFeedBytes(services), async (file) => ({
      fileName: file.fileName,
      uploadBytes: await storeUpload(services, id, file.content),
    }));

    const institutionId = caller.institution.id;
    const settings = await settingsOf(services, caller, fields);
    const replaces =
      replacedId && 'reason' in fields
        ? await replacementOf(services.db, institutionId, { id: replacedId, reason: fields.reason })
        : undefined;

    await services.db.transaction().execute(async (trx) => {
      await createImport(trx, services.now(), {
        ...stored,
        ...settings,
        id,
        institutionId,
        replaces,
        actor: caller,
      });
      await services.jobs.enqueue(trx, readImportJob, { id });
    });
    return { id };
  } catch (error) {
    await deleteUpload(services.db, id);
    throw error;
  }
}

/** Queues another reading of a preview, or of a failed import whose file is still kept. */
export async function requestReread(
  services: Services,
  caller: Caller,
  id: string,
  fields: UploadFields,
) {
  const settings = await settingsOf(services, caller, fields);

  async function restart(locked: LockedImport) {
    if (!locked.row.has_upload) return false;
    await locked.moveTo('READING', {
      ...settingsColumns(settings),
      kind: null,
      progress: 0,
      staging_table: null,
      reading: null,
      contents: null,
      changes: null,
      problems: '[]',
      problem_count: 0,
    });
    await deleteProblems(locked.trx, id);
    const { profile, merchantCode, answers } = settings;
    await locked.audit('reread', caller, { profile, merchantCode, ...answers });
    await services.jobs.enqueue(locked.trx, readImportJob, { id });
    return true;
  }

  // A reading that is under way gives way to this one, as when an answer is changed at once.
  for (const status of ['READING', 'READY', 'FAILED'] as const) {
    if (await withImport(services, { id, status }, restart)) return;
  }
  throw new Refusal('IMPORT_FILE_GONE');
}

/** Does nothing unless the import is READY. */
export async function requestCommit(
  services: Services,
  caller: Caller,
  id: string,
  previewedAt?: string,
) {
  await withImport(services, { id, status: 'READY' }, async (locked) => {
    if (previewedAt && previewedAt !== locked.row.status_since.toISOString()) {
      throw new Refusal('PREVIEW_CHANGED');
    }
    await locked.moveTo('COMMITTING', { decided_by: caller.userId });
    await locked.audit('commit_requested', caller);
    await services.jobs.enqueue(locked.trx, commitImportJob, { id });
  });
}

/** Does nothing unless the import is READY. */
export async function discardImport(services: Services, caller: Caller, id: string) {
  await withImport(services, { id, status: 'READY' }, async (locked) => {
    await locked.moveTo('DISCARDED', { decided_by: caller.userId });
    await locked.audit('discarded', caller);
  });
}
