import {
  isReversible,
  type FeedImport,
  type ImportReversal,
  type Withdrawal,
} from '@tajir/contracts';
import { FALLBACK_LANGUAGE } from '@tajir/domain';
import { prepareForBulkWork } from '../../../platform/database/bulk-work';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import type { Actor } from '../../audit';
import { lockInstitution, withImport, type LockedImport } from '../import-lifecycle';
import { FEEDS } from '../kinds/feeds';
import { getImport } from '../queries';
import { withdrawRows } from './withdraw-rows';

/** Names an import to undo, and says why. */
export interface Undoing {
  id: string;
  reason: string;
}

interface Grounds extends Pick<ImportReversal, 'reason' | 'replacedBy'> {
  actor: Actor | undefined;
  at: Date;
}

/** Withdraws a committed import's rows. The import stays, as a record of them and of this. */
export async function reverseLocked(locked: LockedImport, grounds: Grounds): Promise<Withdrawal> {
  const { trx, row } = locked;
  const { actor, at, replacedBy } = grounds;
  if (!row.kind) throw new Error(`The committed import ${row.id} has no kind`);
  await lockInstitution(trx, row.institution_id);
  await prepareForBulkWork(trx);

  const withdrawal = await withdrawRows(trx, row, FEEDS[row.kind]);
  const outcome = { ...withdrawal, reason: grounds.reason, replacedBy };
  const reversal: ImportReversal = { ...outcome, at: at.toISOString(), by: actor?.email ?? null };
  await locked.update({ status: 'REVERSED', reversal: JSON.stringify(reversal) });
  await locked.audit(replacedBy ? 'replaced' : 'reversed', actor, outcome);
  return withdrawal;
}

const importOf = (db: Db, institutionId: string, id: string) =>
  getImport(db, { institutionId, language: FALLBACK_LANGUAGE }, id);

/** What a new import notes of the one that it is to replace, which must be reversible. */
export async function replacementOf(db: Db, institutionId: string, { id, reason }: Undoing) {
  const found = await importOf(db, institutionId, id);
  if (!isReversible(found)) throw new Refusal('IMPORT_NOT_REVERSIBLE');
  return { id: found.id, fileName: found.fileName, reason };
}

/** Reverses an import, whole or not at all. One that is reversed already is left as it is. */
export async function reverseImport(
  services: Services,
  { institution, id, reason, actor }: Undoing & { institution: { id: string }; actor?: Actor },
): Promise<FeedImport> {
  const found = await importOf(services.db, institution.id, id);
  if (found.status === 'REVERSED') return found;
  if (!isReversible(found)) throw new Refusal('IMPORT_NOT_REVERSIBLE');

  await withImport(services, { id, status: 'COMMITTED' }, (locked) =>
    reverseLocked(locked, { reason, actor, at: services.now(), replacedBy: null }),
  );
  return importOf(services.db, institution.id, id);
}
