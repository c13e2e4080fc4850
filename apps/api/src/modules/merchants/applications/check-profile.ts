import {
  BusinessInfo,
  describeIssue,
  OwnerContact,
  personalInfo,
  ShareholderInfo,
  type DraftProfile,
  type FieldIssue,
  type Institution,
} from '@tajir/contracts';
import { hasShareholders, isCircularTooOld, normalizePhone, type Day } from '@tajir/domain';
import * as v from 'valibot';
import type { DocumentRow } from './application-rows';
import { issueAt } from './field-faults';

const PHONE_FIELDS = ['businessPhoneNumber', 'phone'] as const;

/** Every fault of a profile at once and, if it has none, the profile as it is to be kept. */
export function checkProfile(draft: DraftProfile, { phonePrefix }: Institution, today: Day) {
  const personal = personalInfo(today).entries;
  const Complete = v.object({
    ...personal,
    // The form asks for it. Where an outside program sends none, the reviewer reads it off the ID.
    dateOfBirth: draft.dateOfBirth ? personal.dateOfBirth : v.string(),
    ...BusinessInfo.entries,
    ...ShareholderInfo.entries,
    ...OwnerContact.entries,
  });
  const shareholders = hasShareholders(draft.businessType) ? draft.shareholders : [];
  const result = v.safeParse(Complete, { ...draft, shareholders }, { abortPipeEarly: true });
  const profile: DraftProfile = { ...draft, ...(result.success && result.output) };
  const issues = result.issues?.map(describeIssue) ?? [];

  for (const field of PHONE_FIELDS) {
    if (!profile[field].trim() || issues.some(({ path }) => path === field)) continue;
    const phone = normalizePhone(profile[field], phonePrefix);
    if (phone) profile[field] = phone;
    else issues.push(issueAt(field, 'phoneNotDialable'));
  }
  return { profile, issues };
}

/** Only the ID must be there. A circular is checked again, as it may have aged in a draft. */
export function documentFaults(documents: DocumentRow[], today: Day): FieldIssue[] {
  if (!documents.some(({ kind }) => kind === 'identity')) {
    return [issueAt('files', 'identityRequired')];
  }
  if (documents.some(({ verdict }) => verdict === 'REJECTED')) {
    return [issueAt('files', 'documentRejected')];
  }
  const hasOldCircular = documents.some(
    ({ issuedOn }) => issuedOn && isCircularTooOld(issuedOn, today),
  );
  return hasOldCircular ? [issueAt('files', 'circularTooOld')] : [];
}
