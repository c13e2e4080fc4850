import type { DocumentVerdict } from '@tajir/contracts';
import { Refusal } from '../../../platform/refusal';
import { recordEvent } from './application-history';
import { documentsOf, findDocument, WAITING_STATUSES } from './application-rows';
import { updateApplication, type LockedApplication } from './locked-application';
import { tellApplicant } from './tell-applicant';

/** The second admin, too, may find fault with a document, or reject the whole. */
function requireWaiting({ row }: LockedApplication) {
  if (!WAITING_STATUSES.includes(row.status)) throw new Refusal('APPLICATION_NOT_PENDING');
}

export async function requireNoRejectedDocument({ trx, row }: LockedApplication): Promise<void> {
  const documents = await documentsOf(trx, row.id);
  if (documents.some(({ verdict }) => verdict === 'REJECTED')) {
    throw new Refusal('HAS_REJECTED_DOCUMENTS');
  }
}

export async function judgeDocument(
  locked: LockedApplication,
  documentId: string,
  { verdict, note }: DocumentVerdict,
): Promise<void> {
  const document = await findDocument(locked.trx, locked.row.id, documentId);
  requireWaiting(locked);
  if (document.verdict === verdict && document.verdictNote === (note || null)) return;

  await locked.trx
    .updateTable('application_documents')
    .set({ verdict, verdict_note: note || null })
    .where('id', '=', documentId)
    .execute();
  const type = verdict === 'ACCEPTED' ? 'documentAccepted' : 'documentRejected';
  await recordEvent(locked, type, { documentKind: document.kind, note: note || null });
}

/** `appliedAt` names the submission that the admin read. */
export async function approveApplication(
  locked: LockedApplication,
  appliedAt?: string | null,
): Promise<void> {
  const { trx, row, caller } = locked;
  if (row.status !== 'PENDING') throw new Refusal('APPLICATION_NOT_PENDING');
  if (appliedAt && Date.parse(appliedAt) !== row.applied_at?.getTime()) {
    throw new Refusal('APPLICATION_RESUBMITTED');
  }
  await requireNoRejectedDocument(locked);

  await trx
    .updateTable('application_documents')
    .set({ verdict: 'ACCEPTED' })
    .where('application_id', '=', row.id)
    .execute();
  await updateApplication(locked, { status: 'APPROVED', approved_by: caller.userId });
  await recordEvent(locked, 'approved');
  await tellApplicant(locked, 'approved');
}

export async function rejectApplication(locked: LockedApplication, reason: string): Promise<void> {
  requireWaiting(locked);
  await updateApplication(locked, {
    status: 'REJECTED',
    rejection_reason: reason,
    approved_by: null,
  });
  await recordEvent(locked, 'rejected', { note: reason });
  await tellApplicant(locked, 'rejected');
}
