import type { Db } from '../../platform/database/database';
import type { Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { withImport, type LockedImport } from './import-lifecycle';
import { stagedFeedOf } from './read-import';
import { assessFeed } from './staging/assess-feed';
import { mergeFeed } from './staging/merge-feed';

/** Makes an institution's commits take turns. This lock does not hold up rows that refer to it. */
async function lockInstitution(trx: Db, id: string) {
  await trx.selectFrom('institutions').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

function deciderOf({ trx, row }: LockedImport) {
  return trx
    .selectFrom('users')
    .select(['id as userId', 'email'])
    .where('id', '=', row.decided_by)
    .executeTakeFirst();
}

async function storeRows(locked: LockedImport): Promise<void> {
  const { trx, row } = locked;
  if (!row.staging_table) return locked.fail('interrupted');
  await lockInstitution(trx, row.institution_id);

  // The preview may be hours old, and other imports may have been committed since.
  const feed = stagedFeedOf(locked, row.staging_table);
  const assessment = await assessFeed(trx, feed);
  if (assessment.stagedRows !== row.staged_rows) return locked.fail('interrupted');
  if (assessment.problems.count > 0) return locked.fail(assessment.problems);

  await mergeFeed(trx, feed, assessment);
  const { changes } = assessment;
  await locked.moveTo('COMMITTED', { changes: JSON.stringify(changes) });
  await locked.audit('committed', await deciderOf(locked), {
    totals: row.contents?.totals,
    inserted: changes.inserted,
    duplicates: changes.duplicates,
  });
}

/** Takes an import from COMMITTING to COMMITTED or FAILED, in one transaction. */
export async function commitImport(
  services: Services,
  id: string,
  { isLast }: { isLast: boolean },
): Promise<void> {
  const committing = { id, status: 'COMMITTING' } as const;
  try {
    await withImport(services, committing, storeRows);
  } catch (error) {
    if (isLast) await withImport(services, committing, (locked) => locked.fail('interrupted'));
    throw error;
  }
}

export const commitImportJob: Job<{ id: string }> = {
  name: 'commit-import',
  retryLimit: 2,
  retryDelaySeconds: 2,
  timeoutSeconds: 3600,
  run: (services, { id }, attempt) => commitImport(services, id, attempt),
};
