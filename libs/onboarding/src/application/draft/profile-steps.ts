import {
  BusinessInfo,
  OwnerContact,
  personalInfo,
  ShareholderInfo,
  type ApplicationDocument,
  type DraftProfile,
  type FieldFault,
} from '@tajir/contracts';
import {
  documentSlotsOf,
  hasShareholders,
  isCircularTooOld,
  isInSlot,
  type Day,
} from '@tajir/domain';
import * as v from 'valibot';

const STEPS = ['personal', 'business', 'shareholders', 'documents', 'summary'] as const;
export type Step = (typeof STEPS)[number];

export interface ProfileRules {
  /** The institution's. */
  today: Day;
  /** Staff fill the form in for an owner who has no account yet. */
  isStaff: boolean;
}

export function stepsOf({ businessType }: DraftProfile, isWithoutDocuments: boolean): Step[] {
  return STEPS.filter((step) => {
    if (step === 'shareholders') return hasShareholders(businessType);
    return step !== 'documents' || !isWithoutDocuments;
  });
}

/** The step that asks for a field, given the field's dotted path. */
export function stepOfField(path: string): Step {
  const [field = ''] = path.split('.');
  if (field === 'files') return 'documents';
  if (field in ShareholderInfo.entries) return 'shareholders';
  return field in BusinessInfo.entries ? 'business' : 'personal';
}

export function profileSchema({ today, isStaff }: ProfileRules) {
  const entries: v.ObjectEntries = {
    ...personalInfo(today).entries,
    ...(isStaff ? OwnerContact.entries : {}),
    ...BusinessInfo.entries,
  };
  return v.lazy((profile) =>
    hasShareholders((profile as DraftProfile).businessType)
      ? v.object({ ...entries, ...ShareholderInfo.entries })
      : v.object(entries),
  );
}

/** Leaves out files that a change of business type or of shareholders has made needless. */
export function askedDocuments(profile: DraftProfile, documents: ApplicationDocument[]) {
  return documentSlotsOf(profile).flatMap((slot) =>
    documents.filter((document) => isInSlot(document, slot)),
  );
}

export function faultOfDocuments(
  documents: ApplicationDocument[],
  today: Day,
): FieldFault | undefined {
  if (!documents.some(({ kind }) => kind === 'identity')) return 'identityRequired';
  if (documents.some(({ verdict }) => verdict === 'REJECTED')) return 'documentRejected';
  const hasOldCircular = documents.some(
    ({ issuedOn }) => issuedOn && isCircularTooOld(issuedOn, today),
  );
  return hasOldCircular ? 'circularTooOld' : undefined;
}

export function unfinishedSteps(
  profile: DraftProfile,
  documents: ApplicationDocument[],
  rules: ProfileRules,
): Set<Step> {
  const { issues = [] } = v.safeParse(profileSchema(rules), profile);
  const steps = new Set(issues.map((issue) => stepOfField(v.getDotPath(issue) ?? '')));
  if (faultOfDocuments(documents, rules.today)) steps.add('documents');
  // An empty list is allowed, and counts as the answer once the applicant has gone past it.
  if (profile.shareholders.length === 0 && documents.length === 0) steps.add('shareholders');
  return steps.add('summary');
}
