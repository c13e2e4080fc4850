import {
  APPLICATION_RULES,
  type FieldIssue,
  type ProfileChanges,
  type ProfileSubmission,
} from '@tajir/contracts';
import { addBusinessDays, documentSlotsOf, isInSlot, type Day } from '@tajir/domain';
import { Refusal } from '../../../platform/refusal';
import { isEmailTaken, renameUser } from '../../identity';
import { recordEvent } from './application-history';
import { documentsOf, isApplicant, todayFor } from './application-rows';
import { checkProfile, documentFaults } from './check-profile';
import { addDocument, deleteDocuments } from './documents';
import { applyChanges, storeProfile } from './drafts';
import { issueAt, refuseIfAny } from './field-faults';
import { updateApplication, type LockedApplication } from './locked-application';
import { tellApplicant } from './tell-applicant';

/** Staff hear now that the owner could not be invited, rather than at validation. */
async function takenEmailFaults(
  { trx, row }: LockedApplication,
  email: string,
): Promise<FieldIssue[]> {
  if (row.applicant_id) return [];
  return (await isEmailTaken(trx, email)) ? [issueAt('email', 'emailTaken')] : [];
}

async function dueDayOf({ trx, row }: LockedApplication, today: Day): Promise<Day> {
  const calendar = await trx
    .selectFrom('institutions')
    .select(['weekend', 'holidays'])
    .where('id', '=', row.institution_id)
    .executeTakeFirstOrThrow();
  return addBusinessDays(today, APPLICATION_RULES.answerBusinessDays, calendar);
}

async function submit(locked: LockedApplication, isWithoutDocuments: boolean): Promise<void> {
  const { services, caller, trx, row } = locked;
  const today = todayFor(services, caller);
  const { profile, issues } = checkProfile(row.profile, caller.institution, today);

  // A change of business type or of shareholders leaves files behind that are no longer asked for.
  const slots = isWithoutDocuments ? [] : documentSlotsOf(profile);
  const stored = await documentsOf(trx, row.id);
  const kept = stored.filter((document) => slots.some((slot) => isInSlot(document, slot)));
  const leftOver = stored.filter((document) => !kept.includes(document));
  refuseIfAny([
    ...issues,
    ...(await takenEmailFaults(locked, profile.email)),
    ...(isWithoutDocuments ? [] : documentFaults(kept, today)),
  ]);

  await deleteDocuments(locked, leftOver);
  await storeProfile(locked, profile);
  await updateApplication(locked, {
    status: 'PENDING',
    is_without_documents: isWithoutDocuments,
    rejection_reason: null,
    applied_at: services.now(),
    due_on: await dueDayOf(locked, today),
  });
  if (row.applicant_id)
    await renameUser(trx, row.applicant_id, profile.firstName, profile.lastName);

  const submitted = row.status === 'REJECTED' ? 'resubmitted' : 'submitted';
  const dropsDocuments = isWithoutDocuments && !row.is_without_documents;
  await recordEvent(locked, dropsDocuments ? 'submittedWithoutDocuments' : submitted);
  await tellApplicant(locked, 'received');
}

export async function submitApplication(
  locked: LockedApplication,
  { withoutDocuments, ...changes }: ProfileChanges & { withoutDocuments: boolean },
): Promise<void> {
  if (withoutDocuments && isApplicant(locked.caller)) throw new Refusal('FORBIDDEN');
  await applyChanges(locked, changes);
  await submit(locked, withoutDocuments || locked.row.is_without_documents);
}

/** A profile and its files in one call. If it is refused, nothing of it is kept. */
export async function submitProfile(
  locked: LockedApplication,
  { files, ...changes }: ProfileSubmission,
): Promise<void> {
  await applyChanges(locked, changes);
  for (const file of files ?? []) {
    await addDocument(locked, { ...file, content: Buffer.from(file.content, 'base64') });
  }
  await submit(locked, false);
}
