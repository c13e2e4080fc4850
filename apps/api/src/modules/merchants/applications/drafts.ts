import { BLANK_PROFILE, DraftProfile, type ProfileChanges } from '@tajir/contracts';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { searchTextOf } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { Refusal } from '../../../platform/refusal';
import { changesBetween } from '../../audit';
import { auditApplication, recordEvent } from './application-history';
import { isApplicant, isEditable, visibleApplications } from './application-rows';
import { refuseIfAny, repeatsIn } from './field-faults';
import {
  requireEditable,
  updateApplication,
  type Acting,
  type LockedApplication,
} from './locked-application';

/** What reviewers read the documents against. */
const DOCUMENTED_FIELDS = [
  'firstName',
  'fatherName',
  'lastName',
  'dateOfBirth',
  'businessName',
  'businessType',
  'shareholders',
] as const;

/** An applicant is reached as their account is now; anyone else, as staff have typed. */
export async function ownerContactOf({ trx, row }: LockedApplication) {
  const { email, phone, language } = row.applicant_id
    ? await trx
        .selectFrom('users')
        .select(['email', 'phone', 'language'])
        .where('id', '=', row.applicant_id)
        .executeTakeFirstOrThrow()
    : row.profile;
  return { email, phone: phone ?? '', language };
}

export async function storeProfile(
  locked: LockedApplication,
  profile: DraftProfile,
): Promise<void> {
  const { firstName, fatherName, lastName, businessName, merchantId, email, phone } = profile;
  await updateApplication(locked, {
    profile: JSON.stringify(profile),
    search_text: searchTextOf(
      locked.row.number,
      ...[firstName, fatherName, lastName, businessName, merchantId, email, phone],
      ...[profile.businessEmail, profile.businessPhoneNumber],
    ),
  });
}

/** An ID that was accepted for one name says nothing about another. */
async function withdrawAcceptances({ trx, row }: LockedApplication) {
  await trx
    .updateTable('application_documents')
    .set({ verdict: null, verdict_note: null })
    .where('application_id', '=', row.id)
    .where('verdict', '=', 'ACCEPTED')
    .execute();
}

export async function applyChanges(locked: LockedApplication, changes: ProfileChanges) {
  requireEditable(locked);
  const { profile, applicant_id } = locked.row;
  const shareholders = (changes.shareholders ?? profile.shareholders).map((holder) => ({
    ...holder,
    key: holder.key ?? randomUUID(),
  }));
  const keys = shareholders.map(({ key }) => key);
  refuseIfAny(repeatsIn(keys, (index) => `shareholders.${index}.key`));

  const contact = applicant_id ? await ownerContactOf(locked) : {};
  // Parsing drops whatever else the request held.
  const merged = v.parse(DraftProfile, { ...profile, ...changes, ...contact, shareholders });
  await storeProfile(locked, merged);
  if (DOCUMENTED_FIELDS.some((field) => !isDeepStrictEqual(profile[field], merged[field]))) {
    await withdrawAcceptances(locked);
  }
}

export async function saveDraft(locked: LockedApplication, changes: ProfileChanges) {
  const before = locked.row.profile;
  await applyChanges(locked, changes);

  const changed = changesBetween(before, locked.row.profile);
  if (changed && !isApplicant(locked.caller)) await auditApplication(locked, 'saved', changed);
}

/** A new draft or, for an applicant who has an application, that one. */
async function lockOwnApplication(trx: Db, { services, caller }: Acting) {
  const created =
    caller.merchantId === null &&
    (await trx
      .insertInto('applications')
      .values({
        institution_id: caller.institution.id,
        applicant_id: isApplicant(caller) ? caller.userId : null,
        created_by: caller.userId,
        status: 'DRAFT',
        profile: JSON.stringify(BLANK_PROFILE),
        search_text: '',
        created_at: services.now(),
      })
      .onConflict((conflict) => conflict.column('applicant_id').doNothing())
      .returningAll()
      .executeTakeFirst());

  const row = created || (await visibleApplications(trx, caller).forUpdate().executeTakeFirst());
  if (!row) throw new Refusal('ALREADY_A_MERCHANT');

  const locked: LockedApplication = { services, caller, trx, row };
  if (created) await recordEvent(locked, 'started');
  return locked;
}

export function withOwnApplication<Result>(
  acting: Acting,
  work: (locked: LockedApplication) => Promise<Result>,
): Promise<Result> {
  return acting.services.db
    .transaction()
    .execute(async (trx) => work(await lockOwnApplication(trx, acting)));
}

/** With nothing to change, this is also how an applicant finds an application that is under review. */
export async function startDraft(locked: LockedApplication, changes: ProfileChanges) {
  if (isEditable(locked.row, locked.caller) || Object.keys(changes).length > 0) {
    await applyChanges(locked, changes);
  }
}

export async function discardDraft(locked: LockedApplication): Promise<void> {
  const { trx, row } = locked;
  if (row.status !== 'DRAFT') throw new Refusal('APPLICATION_NOT_EDITABLE');
  await trx.deleteFrom('applications').where('id', '=', row.id).execute();
  await auditApplication(locked, 'discarded', { businessName: row.profile.businessName });
}
