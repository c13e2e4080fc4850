import type { importEndpoints } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../../platform/http/caller';
import type { Context } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { commitImportJob } from './commit-import';
import { createImport, withImport } from './import-lifecycle';
import { readImportJob } from './read-import';
import { replacementOf } from './reversing/reverse-import';
import { deleteUpload, maxFeedBytes, storeUpload } from './uploads';

type UploadContext =
  Context<typeof importEndpoints.uploadImport> | Context<typeof importEndpoints.replaceImport>;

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
    const replaces =
      replacedId && 'reason' in fields
        ? await replacementOf(services.db, institutionId, { id: replacedId, reason: fields.reason })
        : undefined;

    await services.db.transaction().execute(async (trx) => {
      await createImport(trx, services.now(), {
        ...stored,
        id,
        institutionId,
        replaces,
        profile: fields.profile,
        merchantCode: fields.merchantId,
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

/** Does nothing unless the import is READY. */
export async function requestCommit(services: Services, caller: Caller, id: string) {
  await withImport(services, { id, status: 'READY' }, async (locked) => {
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
