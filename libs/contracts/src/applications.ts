import { DOCUMENT_KINDS } from '@tajir/domain';
import * as v from 'valibot';
import { DraftProfile, ProfileChanges, ShareholderKey } from './application-profile';
import { defineEndpoint } from './endpoint';
import { anyCaseOf, CalendarDay, Code, IdParams, Instant, requiredFreeText } from './fields';
import { APPLICATION_RULES, RATE_LIMITS } from './limits';

export const APPLICATION_STATUSES = [
  'DRAFT',
  'PENDING',
  'APPROVED',
  'REJECTED',
  'VALIDATED',
] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

export const DOCUMENT_MEDIA_TYPES = ['application/pdf', 'image/jpeg', 'image/png'] as const;
export type DocumentMediaType = (typeof DOCUMENT_MEDIA_TYPES)[number];

export const VERDICTS = ['ACCEPTED', 'REJECTED'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ApplicationDocument = v.object({
  id: v.string(),
  kind: v.picklist(DOCUMENT_KINDS),
  shareholderKey: v.nullable(v.string()),
  /** Of a commercial circular. */
  issuedOn: v.nullable(CalendarDay),
  fileName: v.string(),
  mediaType: v.picklist(DOCUMENT_MEDIA_TYPES),
  bytes: v.number(),
  uploadedAt: Instant,
  /** An applicant sees no verdict while the review is under way. */
  verdict: v.nullable(v.picklist(VERDICTS)),
  verdictNote: v.nullable(v.string()),
});
export type ApplicationDocument = v.InferOutput<typeof ApplicationDocument>;

export const MerchantApplication = v.object({
  id: v.string(),
  /** What to quote to support. */
  number: v.string(),
  status: v.picklist(APPLICATION_STATUSES),
  approved: v.boolean(),
  validated: v.boolean(),
  ...DraftProfile.entries,
  documents: v.array(ApplicationDocument),
  isStaffEntry: v.boolean(),
  /** Saved without documents: none can be added. */
  isWithoutDocuments: v.boolean(),
  /** Whether the caller may change and submit it: their draft, or theirs after a rejection. */
  isEditable: v.boolean(),
  reasonOfRejection: v.nullable(v.string()),
  createdAt: Instant,
  /** Of the latest submission. */
  appliedAt: v.nullable(Instant),
  dueOn: v.nullable(CalendarDay),
});
export type MerchantApplication = v.InferOutput<typeof MerchantApplication>;

const DocumentFields = v.object({
  kind: anyCaseOf(DOCUMENT_KINDS),
  shareholderKey: v.optional(ShareholderKey),
  /** Required of a commercial circular. */
  issuedOn: v.optional(CalendarDay),
  /** The ID of a document that this one takes the place of. */
  replaces: v.optional(v.string()),
});
export type DocumentFields = v.InferOutput<typeof DocumentFields>;

export const ProfileSubmission = v.object({
  ...ProfileChanges.entries,
  fiCode: v.nullish(Code),
  /** Documents to add, in base64. One that the JSON limit has no room for is uploaded first. */
  files: v.nullish(
    v.pipe(
      v.array(
        v.object({
          ...DocumentFields.entries,
          fileName: requiredFreeText(200),
          content: v.string(),
        }),
      ),
      v.maxLength(APPLICATION_RULES.documents),
    ),
  ),
});
export type ProfileSubmission = v.InferOutput<typeof ProfileSubmission>;

export const DocumentParams = v.object({ id: v.string(), documentId: v.string() });

const draftingCall = { base: 'general', permission: 'applications:draft' } as const;
const submittingCall = {
  ...draftingCall,
  method: 'POST',
  rateLimit: RATE_LIMITS.sending,
  response: MerchantApplication,
} as const;

export const applicationEndpoints = {
  startApplication: defineEndpoint({
    ...draftingCall,
    summary: 'Start a draft. An applicant has only one application, and gets it again',
    method: 'POST',
    path: '/applications',
    body: ProfileChanges,
    response: MerchantApplication,
  }),

  getApplication: defineEndpoint({
    ...draftingCall,
    summary: 'Get an application',
    method: 'GET',
    path: '/applications/{id}',
    params: IdParams,
    response: MerchantApplication,
  }),

  saveApplication: defineEndpoint({
    ...draftingCall,
    summary: 'Save part of a draft, or of a rejected application',
    method: 'PATCH',
    path: '/applications/{id}',
    params: IdParams,
    body: ProfileChanges,
    response: MerchantApplication,
  }),

  uploadDocument: defineEndpoint({
    ...draftingCall,
    summary: 'Add a PDF, JPEG or PNG of at most 2 MB',
    method: 'POST',
    path: '/applications/{id}/documents',
    params: IdParams,
    isUpload: true,
    body: DocumentFields,
    status: 201,
    response: ApplicationDocument,
  }),

  downloadDocument: defineEndpoint({
    ...draftingCall,
    summary: "Get a document's file",
    method: 'GET',
    path: '/applications/{id}/documents/{documentId}',
    params: DocumentParams,
    response: 'file',
  }),

  removeDocument: defineEndpoint({
    ...draftingCall,
    summary: 'Remove a document',
    method: 'DELETE',
    path: '/applications/{id}/documents/{documentId}',
    params: DocumentParams,
    response: 'empty',
  }),

  submitApplication: defineEndpoint({
    ...submittingCall,
    summary: 'Submit an application for review. Only staff may do so without documents',
    path: '/applications/{id}/submit',
    params: IdParams,
    body: v.object({ ...ProfileChanges.entries, withoutDocuments: v.optional(v.boolean(), false) }),
  }),

  submitProfile: defineEndpoint({
    ...submittingCall,
    summary: "Submit a profile, merged over the applicant's draft. From staff, a new application",
    path: '/merchant/exist',
    body: ProfileSubmission,
  }),
};
