import * as v from 'valibot';
import {
  APPLICATION_STATUSES,
  ApplicationDocument,
  DocumentParams,
  MerchantApplication,
  VERDICTS,
} from './applications';
import { defineEndpoint } from './endpoint';
import {
  Code,
  Currency,
  freeText,
  IdParams,
  Instant,
  requiredFreeText,
  requiredText,
  text,
} from './fields';
import { APPLICATION_RULES, RATE_LIMITS } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy } from './lists';
import { MERCHANT_TYPES } from './sessions';
import { fault } from './validation';

export const APPLICATION_EVENTS = [
  'started',
  'submitted',
  'submittedWithoutDocuments',
  'resubmitted',
  'documentAccepted',
  'documentRejected',
  'approved',
  'rejected',
  'validated',
  'ownerInvited',
] as const;
export type ApplicationEventType = (typeof APPLICATION_EVENTS)[number];

export const MERCHANT_SERVICES = [
  'isPosEnabled',
  'isEcommerceEnabled',
  'isInvoicingEnabled',
  'isRefundEnabled',
  'isMergedPaymentEnabled',
  'isAnalyticsEnabled',
  'isGasStation',
] as const;
export type MerchantService = (typeof MERCHANT_SERVICES)[number];

export const MerchantSetup = v.object({
  merchantId: Code,
  groupId: v.pipe(v.optional(text(254), ''), v.nonEmpty(fault('groupIdRequired')), Code),
  eligibleCurrencies: v.pipe(
    v.optional(v.array(Currency), []),
    v.nonEmpty(fault('currencyRequired')),
    v.transform((currencies) => [...new Set(currencies)]),
  ),
  services: v.optional(v.array(v.picklist(MERCHANT_SERVICES)), []),
  outlets: v.pipe(
    v.optional(v.array(v.object({ outletId: Code, outletName: requiredText(100) })), []),
    v.nonEmpty(fault('outletRequired')),
    v.maxLength(APPLICATION_RULES.outlets),
  ),
  merchantType: v.optional(v.picklist(MERCHANT_TYPES), 'MAIN'),
  /** Required of a SUB merchant. */
  mainMerchantId: v.nullish(Code),
  /** The user ID of a relationship manager or representative. */
  relationManagerId: v.nullish(v.string()),
});
export type MerchantSetup = v.InferOutput<typeof MerchantSetup>;

export const Rejection = v.object({ reasonOfRejection: requiredFreeText(1000) });

export const DocumentVerdict = v.object({
  verdict: v.picklist(VERDICTS),
  /** Tells the applicant what to mend. */
  note: v.nullish(freeText(500)),
});
export type DocumentVerdict = v.InferOutput<typeof DocumentVerdict>;

export const ApplicationSummary = v.object({
  ...v.pick(MerchantApplication, [
    'id',
    'number',
    'status',
    'firstName',
    'lastName',
    'email',
    'businessName',
    'businessType',
    'isStaffEntry',
    'createdAt',
    'appliedAt',
    'dueOn',
  ]).entries,
  /** Calendar days until it is due, negative once overdue; null unless it waits for the bank. */
  daysLeft: v.nullable(v.number()),
});
export type ApplicationSummary = v.InferOutput<typeof ApplicationSummary>;

const ApplicationEvent = v.object({
  id: v.string(),
  type: v.picklist(APPLICATION_EVENTS),
  at: Instant,
  /** An email address. */
  by: v.string(),
  documentKind: v.nullable(ApplicationDocument.entries.kind),
  note: v.nullable(v.string()),
});
export type ApplicationEvent = v.InferOutput<typeof ApplicationEvent>;

/** An application as staff see it. */
export const ApplicationReview = v.object({
  ...MerchantApplication.entries,
  ...ApplicationSummary.entries,
  createdBy: v.string(),
  approvedBy: v.nullable(v.string()),
  validatedBy: v.nullable(v.string()),
  /** The caller approved it, and the institution wants someone else to validate. */
  needsAnotherAdmin: v.boolean(),
  /** The relationship manager or representative who entered it, if one did. */
  relationManagerId: v.nullable(v.string()),
  /** The merchant with the claimed ID, if the caller may see one. `isTaken`: it has its people. */
  claimedMerchant: v.nullable(v.object({ businessName: v.string(), isTaken: v.boolean() })),
  /** As it was at validation. */
  setup: v.nullable(MerchantSetup),
  /** The email address of the relationship manager whom the setup names. */
  relationManager: v.nullable(v.string()),
  /** Staff entered it, and the owner has yet to accept their invitation. */
  awaitsOwner: v.boolean(),
  /** Earliest first. */
  history: v.array(ApplicationEvent),
});
export type ApplicationReview = v.InferOutput<typeof ApplicationReview>;

const staffCall = { base: 'general', permission: 'applications:list' } as const;
const decision = {
  method: 'POST',
  base: 'general',
  permission: 'applications:decide',
  params: IdParams,
  response: ApplicationReview,
} as const;
const announcedDecision = { ...decision, rateLimit: RATE_LIMITS.sending } as const;

export const reviewEndpoints = {
  listApplications: defineEndpoint({
    ...staffCall,
    summary: 'List applications: those that wait for the bank first, by due date',
    method: 'GET',
    path: '/applications',
    query: v.object({
      ...pageFields,
      /** Part of a number, name, email, phone number or merchant ID. */
      search: Search,
      filters: v.optional(
        v.strictObject({ status: matchFilter(v.picklist(APPLICATION_STATUSES)) }),
      ),
      sort: sortBy(['dueOn', 'createdAt'], 'dueOn'),
    }),
    response: pageOf(ApplicationSummary),
  }),

  getApplicationReview: defineEndpoint({
    ...staffCall,
    summary: 'Get an application with its history and setup',
    method: 'GET',
    path: '/applications/{id}/review',
    params: IdParams,
    response: ApplicationReview,
  }),

  discardApplication: defineEndpoint({
    ...staffCall,
    summary: 'Delete a draft that staff entered',
    method: 'DELETE',
    path: '/applications/{id}',
    params: IdParams,
    response: 'empty',
  }),

  judgeDocument: defineEndpoint({
    ...decision,
    summary: 'Accept or reject one document',
    method: 'PUT',
    path: '/applications/{id}/documents/{documentId}/verdict',
    params: DocumentParams,
    body: DocumentVerdict,
  }),

  approveApplication: defineEndpoint({
    ...announcedDecision,
    summary: 'Approve an application, accepting the documents that have no verdict yet',
    path: '/applications/{id}/approve',
    body: v.object({
      /** That of the submission which was read. If there has been a later one, the call is refused. */
      appliedAt: v.nullish(Instant),
    }),
  }),

  rejectApplication: defineEndpoint({
    ...announcedDecision,
    summary: 'Reject a pending or approved application',
    path: '/applications/{id}/reject',
    body: Rejection,
  }),

  validateApplication: defineEndpoint({
    ...announcedDecision,
    summary: 'Set the merchant up, and open the portal to its owner',
    path: '/applications/{id}/validate',
    body: MerchantSetup,
  }),

  inviteOwner: defineEndpoint({
    ...announcedDecision,
    summary: 'Send the invitation again to an owner whom staff applied for',
    path: '/applications/{id}/invitation',
  }),
};
