import type { Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { commitImportJob } from './commit-import';
import { OPEN_STATUSES, withImport, type LockedImport } from './import-lifecycle';
import { readImportJob } from './read-import';
import { dropStagingTable, findStrayStagingTables } from './staging/staging-table';

const PREVIEW_MINUTES = 24 * 60;
/** Work in progress either touches its import more often than this, or holds its lock. */
const STALLED_MINUTES = 5;
const GIVE_UP_MINUTES = 3 * 60;

const minutesAgo = (services: Services, minutes: number) =>
  new Date(services.now().getTime() - minutes * 60_000);

async function tidyImport(services: Services, locked: LockedImport): Promise<void> {
  const { id, status, status_since, touched_at, upload_bytes } = locked.row;
  if (status === 'READY' || status === 'FAILED') {
    if (status_since > minutesAgo(services, PREVIEW_MINUTES)) return;
    if (status === 'FAILED') return locked.forgetUpload();
    await locked.moveTo('DISCARDED');
    return locked.audit('expired');
  }
  if (touched_at > minutesAgo(services, STALLED_MINUTES)) return;

  // A command's file is on its own disk, so no one else can take over reading it.
  const isOutOfReach = status === 'READING' && upload_bytes === null;
  if (isOutOfReach || status_since < minutesAgo(services, GIVE_UP_MINUTES)) {
    return locked.fail('interrupted');
  }
  const job = status === 'READING' ? readImportJob : commitImportJob;
  await services.jobs.enqueue(locked.trx, job, { id });
}

/** Expires abandoned previews and files, restarts work whose server died, and sweeps up. */
export const tidyImportsJob: Job<object> = {
  name: 'tidy-imports',
  cron: '*/5 * * * *',
  retryLimit: 0,
  retryDelaySeconds: 0,
  timeoutSeconds: 600,

  async run(services) {
    const { db } = services;
    const open = db
      .selectFrom('imports')
      .where((eb) => eb.or([eb('status', 'in', OPEN_STATUSES), eb('has_upload', '=', true)]));
    for (const { id, status } of await open.select(['id', 'status']).execute()) {
      await withImport(services, { id, status, skipIfBusy: true }, (locked) =>
        tidyImport(services, locked),
      );
    }

    await db
      .deleteFrom('upload_chunks')
      .where('created_at', '<', minutesAgo(services, GIVE_UP_MINUTES))
      .where('import_id', 'not in', open.select('id'))
      .execute();
    for (const table of await findStrayStagingTables(db)) await dropStagingTable(db, table);
  },
};
