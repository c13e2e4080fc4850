import { sql } from 'kysely';
import { prepareForBulkWork } from '../../platform/database/bulk-work';
import type { Services } from '../../platform/services';
import { fileProblem, ProblemList, type ProblemCode } from '../../platform/tabular/reader/problems';
import type { Actor } from '../audit';
import { lockImport, lockInstitution, type LockedImport } from './import-lifecycle';
import { FEEDS } from './kinds/feeds';
import { reverseLocked } from './reversing/reverse-import';
import { assessFeed } from './staging/assess-feed';
import type { Assessment } from './staging/assessment';

const refusal = (code: ProblemCode) => ProblemList.of(fileProblem(code));

async function assessStagedRows({ trx, row }: LockedImport): Promise<Assessment | ProblemList> {
  if (!row.staging_table || !row.kind) return refusal('interrupted');
  const assessment = await assessFeed(trx, {
    feed: FEEDS[row.kind],
    importId: row.id,
    institutionId: row.institution_id,
    timeZone: row.time_zone,
    startedAt: row.created_at,
    table: row.staging_table,
  });
  if (assessment.stagedRows !== row.staged_rows) return refusal('interrupted');
  return assessment.problems.count > 0 ? assessment.problems : assessment;
}

/**
 * Holds an import's staged rows against what is stored, and gives what they would change or else
 * their problems. A replacement first reverses the import that it corrects, and that is taken back
 * unless a commit goes ahead: so its preview shows exactly what its commit will do.
 */
export async function assessImport(
  services: Services,
  locked: LockedImport,
  commit?: { actor: Actor | undefined },
): Promise<Assessment | ProblemList> {
  const { trx, row } = locked;
  await prepareForBulkWork(trx);
  if (!row.replaces) {
    if (commit) await lockInstitution(trx, row.institution_id);
    return assessStagedRows(locked);
  }

  const replaced = await lockImport(services, trx, { id: row.replaces.id, status: 'COMMITTED' });
  if (!replaced) return refusal('alreadyReversed');
  if (replaced.row.kind !== row.kind) return refusal('otherKind');

  await sql`SAVEPOINT replacing`.execute(trx);
  const withdrawal = await reverseLocked(replaced, {
    reason: row.replaces.reason,
    replacedBy: { id: row.id, fileName: row.file_name },
    actor: commit?.actor,
    at: services.now(),
  });
  const outcome = await assessStagedRows(locked);
  if (!commit || outcome instanceof ProblemList) await sql`ROLLBACK TO replacing`.execute(trx);

  await locked.update({ replaces: JSON.stringify({ ...row.replaces, ...withdrawal }) });
  return outcome;
}
