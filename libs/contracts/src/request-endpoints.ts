import { compactIban, isIban } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Amount,
  anyCaseOf,
  CalendarDay,
  Code,
  Currency,
  Email,
  IdParams,
  Ignored,
  Known,
  Phone,
  requiredText,
  text,
} from './fields';
import { blankable, exportFieldsOf, exportingCall, TypedAmount, typedInteger } from './invoicing';
import { RATE_LIMITS, REQUEST_RULES } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy, withDateRange } from './lists';
import {
  REQUEST_STATUSES,
  REQUEST_TYPES,
  RequestedSale,
  RequestReply,
  requestsReport,
  SERVICE_TYPES,
  ServiceRequest,
} from './requests';
import { fault } from './validation';

/** `New POS`, `NEW_POS` and `newPos` are the same type. */
const TypedRequestType = v.pipe(
  v.string(),
  v.metadata({ enum: REQUEST_TYPES }),
  v.transform((typed) => typed.replace(/[\s_/-]/g, '')),
  anyCaseOf(REQUEST_TYPES),
);

export const RequestMessage = text(REQUEST_RULES.messageLength);

export const Iban = v.pipe(
  requiredText(80),
  v.transform(compactIban),
  v.check(isIban, fault('notAnIban')),
);

export const Website = v.pipe(
  requiredText(200),
  v.regex(/^(https?:\/\/)?[^\s/:@.]+(\.[^\s/:@.]+)+(\/\S*)?$/iu, fault('notAWebsite')),
);

/** What is not given comes from the caller: their merchant, their name, email and phone. */
export const NewRequest = v.object({
  requestType: TypedRequestType,
  fiCode: blankable(Code),
  merchantId: blankable(Code),
  outletId: blankable(Code),
  firstName: blankable(text(100)),
  lastName: blankable(text(100)),
  email: blankable(Email),
  phone: blankable(Phone),
  message: blankable(RequestMessage),
  serviceType: blankable(anyCaseOf(SERVICE_TYPES)),
  terminalId: blankable(Code),
  /** Of terminals or of rolls. One, unless given. */
  quantity: blankable(typedInteger(1, REQUEST_RULES.quantity)),
  /** The `id` of the sale to refund. */
  transactionId: blankable(text(32)),
  amount: blankable(TypedAmount),
  currency: blankable(Currency),
  website: blankable(Website),
  /** For `addMerchantId`. */
  claimedMerchantId: blankable(Code),
  status: Ignored,
  outletName: Ignored,
  createdBy: Ignored,
});
export type NewRequest = v.InferOutput<typeof NewRequest>;

export const NewIbanRequest = v.object({
  merchantId: blankable(Code),
  iban: Iban,
  message: blankable(text(REQUEST_RULES.ibanMessageLength)),
});
export type NewIbanRequest = v.InferOutput<typeof NewIbanRequest>;

export const RequestChange = v.object({
  id: v.string(),
  /** If given, it must be the request's. */
  merchantId: blankable(Code),
  /** Joins the thread, as a reply or as the reason for the new status. */
  message: blankable(RequestMessage),
  status: blankable(anyCaseOf(REQUEST_STATUSES)),
  /** Staff can put right the type of a request about terminals or another service. */
  requestType: blankable(TypedRequestType),
  updatedBy: Ignored,
});
export type RequestChange = v.InferOutput<typeof RequestChange>;

export const REQUEST_ACTIONS = ['reply', 'cancel', 'approve', 'complete', 'reject'] as const;
export type RequestAction = (typeof REQUEST_ACTIONS)[number];

/** Why a merchant cannot join the family that claims it. */
export const CLAIM_OBSTACLES = ['unknown', 'blocked', 'inFamily'] as const;

export const RequestDetail = v.object({
  ...ServiceRequest.entries,
  replies: v.array(RequestReply),
  /** What the caller may do with it now. */
  actions: v.array(v.picklist(REQUEST_ACTIONS)),
  sale: v.nullable(RequestedSale),
  /** Whole for the owner and the bank's staff, and masked for the rest of the team. */
  iban: Known,
  /** The one that a pending change would replace. */
  currentIban: Known,
  /** What a pending `addMerchantId` names. Only admins are told. */
  claim: v.nullable(
    v.object({
      businessName: Known,
      ownerEmail: Known,
      obstacle: v.nullable(v.picklist(CLAIM_OBSTACLES)),
    }),
  ),
  /** What a first payment link needs that granting invoicing does not supply. */
  setupLeft: v.array(v.picklist(['gateway', 'outlets'])),
});
export type RequestDetail = v.InferOutput<typeof RequestDetail>;

export const RequestCriteria = v.object({
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  /** Part of a request's number or message, its sender, merchant, outlet or terminal. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(REQUEST_STATUSES)),
      requestType: matchFilter(v.picklist(REQUEST_TYPES)),
      waitingFor: matchFilter(ServiceRequest.entries.waitingFor.wrapped),
      outletId: matchFilter(Code),
    }),
  ),
  sort: sortBy(requestsReport.sortKeys, '-requestedOn'),
});
export type RequestCriteria = v.InferOutput<typeof RequestCriteria>;

const readingCall = { method: 'GET', base: 'general', permission: 'requests:read' } as const;

const listingCall = {
  ...readingCall,
  query: withDateRange(v.object({ ...RequestCriteria.entries, ...pageFields })),
  response: pageOf(ServiceRequest),
};

const creatingCall = {
  method: 'POST',
  base: 'general',
  rateLimit: RATE_LIMITS.selling,
  status: 201,
  response: RequestDetail,
} as const;

export const requestEndpoints = {
  createRequest: defineEndpoint({
    ...creatingCall,
    summary: 'Ask the bank for something, or apply for a product',
    path: '/request',
    permission: 'requests:create',
    body: NewRequest,
  }),

  requestIbanChange: defineEndpoint({
    ...creatingCall,
    summary: 'Ask for a change of IBAN, with a bank advice: a PDF, JPEG or PNG of at most 2 MB',
    path: '/request/iban',
    permission: 'requests:account',
    isUpload: true,
    body: NewIbanRequest,
  }),

  getRefundableAmount: defineEndpoint({
    ...readingCall,
    summary: 'Say how much of a sale a refund can still be requested for',
    path: '/request/refundable/{id}',
    permission: 'refunds:create',
    params: IdParams,
    query: v.object({ merchantId: v.optional(Code) }),
    response: v.object({ refundAmount: Amount, currency: v.string() }),
  }),

  listInstitutionRequests: defineEndpoint({
    ...listingCall,
    summary: 'List the requests of every merchant that a member of staff may see',
    path: '/request/getRequests/details/fi/{fiCode}',
    permission: 'requests:handle',
    params: v.object({ fiCode: Code }),
  }),

  listMerchantRequests: defineEndpoint({
    ...listingCall,
    summary: "List a merchant's requests",
    path: '/request/merchantId/{merchantId}',
    params: v.object({ merchantId: Code }),
  }),

  getRequest: defineEndpoint({
    ...readingCall,
    summary: 'Get a request with its thread, by its ID or its number',
    path: '/request/{id}',
    params: IdParams,
    response: RequestDetail,
  }),

  downloadBankAdvice: defineEndpoint({
    ...readingCall,
    summary: 'Get the bank advice of a change of IBAN',
    path: '/request/{id}/bank-advice',
    permission: 'advices:read',
    params: IdParams,
    response: 'file',
  }),

  updateRequest: defineEndpoint({
    summary: 'Reply to a request, or cancel, complete or reject it',
    method: 'PATCH',
    base: 'general',
    path: '/request',
    permission: 'requests:reply',
    rateLimit: RATE_LIMITS.selling,
    body: RequestChange,
    response: RequestDetail,
  }),

  exportRequests: defineEndpoint({
    ...exportingCall,
    summary: 'Download requests. For staff who name no merchant, those of all that they may see',
    base: 'general',
    path: '/request/export',
    permission: 'requests:read',
    body: withDateRange(
      v.object({ ...RequestCriteria.entries, ...exportFieldsOf(requestsReport.columns) }),
    ),
  }),
};
