import type { Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { ProblemList } from '../../platform/tabular/reader/problems';
import { assessImport } from './assess-import';
import { withImport, type LockedImport } from './import-lifecycle';
import { restorePreview } from './restore-preview';

function deciderOf({ trx, row }: LockedImport) {
  return trx
    .selectFrom('users')
    .select(['id as userId', 'email'])
    .where('id', '=', row.decided_by)
    .executeTakeFirst();
}

async function storeRows(services: Services, locked: LockedImport): Promise<void> {
  const actor = await deciderOf(locked);
  // The preview may be hours old, and other imports may have been committed since.
  const assessment = await assessImport(services, locked, { actor });
  if (assessment instanceof ProblemList) return locked.fail(assessment);

  await assessment.store();
  const { changes } = assessment;
  await locked.moveTo('COMMITTED', { changes: JSON.stringify(changes) });
  await locked.audit('committed', actor, {
    totals: locked.row.contents?.totals,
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
    await restorePreview(services, id);
    await withImport(services, committing, (locked) => storeRows(services, locked));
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
