import { isMainShare } from './applicant';
import type { Day } from './day';

export const DOCUMENT_KINDS = [
  'identity',
  'bankAdvice',
  'commercialCircular',
  'registrationCertificate',
  'meetingMinutes',
  'signatoryIds',
  'shareholderIds',
  'attorneyIds',
  'proprietorId',
  'traderId',
  'financeMinistryRegistration',
  'certifiedRegistration',
  'bylaws',
  'internalRegulations',
  'signatoryList',
  'boardList',
] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

const COMMON_KINDS = ['identity', 'bankAdvice'] as const;

const KINDS_BY_BUSINESS_TYPE = {
  corporate: [
    'commercialCircular',
    'registrationCertificate',
    'meetingMinutes',
    'signatoryIds',
    'shareholderIds',
    'attorneyIds',
  ],
  proprietorship: ['commercialCircular', 'registrationCertificate', 'proprietorId', 'attorneyIds'],
  individual: ['traderId', 'financeMinistryRegistration'],
  ngo: [
    'certifiedRegistration',
    'bylaws',
    'internalRegulations',
    'signatoryList',
    'signatoryIds',
    'financeMinistryRegistration',
    'boardList',
    'meetingMinutes',
  ],
} as const satisfies Record<string, readonly DocumentKind[]>;

const CIRCULAR_YEARS = 2;

interface Business {
  businessType: keyof typeof KINDS_BY_BUSINESS_TYPE | null;
  shareholders: readonly { key: string; name: string; percentage: string }[];
}

interface FiledDocument {
  kind: DocumentKind;
  shareholderKey: string | null;
}

/** A place for files: one for each kind, except that each main shareholder's ID has its own. */
export interface DocumentSlot extends FiledDocument {
  shareholderName: string | null;
}

/** Until the type is chosen, only what every business gives. */
export function documentKindsOf(businessType: Business['businessType']): DocumentKind[] {
  return [...COMMON_KINDS, ...(businessType ? KINDS_BY_BUSINESS_TYPE[businessType] : [])];
}

export function hasShareholders(businessType: Business['businessType']): boolean {
  return documentKindsOf(businessType).includes('shareholderIds');
}

export function documentSlotsOf({ businessType, shareholders }: Business): DocumentSlot[] {
  const mainHolders = shareholders.filter(({ percentage }) => isMainShare(percentage));
  return documentKindsOf(businessType).flatMap((kind): DocumentSlot[] =>
    kind === 'shareholderIds' && mainHolders.length > 0
      ? mainHolders.map(({ key, name }) => ({ kind, shareholderKey: key, shareholderName: name }))
      : [{ kind, shareholderKey: null, shareholderName: null }],
  );
}

export function isInSlot(document: FiledDocument, slot: FiledDocument): boolean {
  return document.kind === slot.kind && document.shareholderKey === slot.shareholderKey;
}

/** Where the shareholders are listed and none is above 20%, no ID of theirs is missing. */
export function missingDocuments(
  business: Business,
  documents: readonly FiledDocument[],
): DocumentSlot[] {
  const isNeeded = ({ kind, shareholderKey }: DocumentSlot) =>
    kind !== 'shareholderIds' || shareholderKey !== null || business.shareholders.length === 0;

  return documentSlotsOf(business).filter(
    (slot) => isNeeded(slot) && !documents.some((document) => isInSlot(document, slot)),
  );
}

/** A commercial circular is still good on its second anniversary. */
export function isCircularTooOld(issuedOn: Day, today: Day): boolean {
  return today > `${Number(issuedOn.slice(0, 4)) + CIRCULAR_YEARS}${issuedOn.slice(4)}`;
}
