import * as v from 'valibot';
import { Amount, Instant, Known } from './fields';
import type { Permission } from './permissions';
import type { ReportDefinition } from './report';
import type { MerchantPermissions } from './sessions';

export const REQUEST_STATUSES = ['PENDING', 'COMPLETED', 'REJECTED', 'CANCELED'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

/** Work for the bank to do. Completing one changes nothing else here. */
export const WORK_REQUEST_TYPES = [
  'newPos',
  'posRolls',
  'posMaintenance',
  'refundSale',
  'service',
] as const;
export type WorkRequestType = (typeof WORK_REQUEST_TYPES)[number];

/** What a merchant can apply for. An application is a request of the same name. */
export const BANK_PRODUCTS = ['invoicing', 'ecommerce', 'pos', 'analytics'] as const;
export type BankProduct = (typeof BANK_PRODUCTS)[number];

export const PRODUCT_FLAGS = {
  invoicing: 'isInvoicingEnabled',
  ecommerce: 'isEcommerceEnabled',
  pos: 'isPosEnabled',
  analytics: 'isAnalyticsEnabled',
} as const satisfies Record<BankProduct, keyof v.InferOutput<typeof MerchantPermissions>>;

export const REQUEST_TYPES = [
  ...WORK_REQUEST_TYPES,
  'ibanChange',
  ...BANK_PRODUCTS,
  'addMerchantId',
] as const;
export type RequestType = (typeof REQUEST_TYPES)[number];

export const isBankProduct = (type: string): type is BankProduct =>
  BANK_PRODUCTS.some((product) => product === type);

export const isWorkRequest = (type: string): type is WorkRequestType =>
  WORK_REQUEST_TYPES.some((each) => each === type);

export const SERVICES_OF = {
  refundSale: ['refund', 'sale'],
  service: ['other', 'receipt', 'gateway'],
} as const;
export const SERVICE_TYPES = [...SERVICES_OF.refundSale, ...SERVICES_OF.service] as const;
export type ServiceType = (typeof SERVICE_TYPES)[number];

/** A request's number as people quote it. */
export const requestLabel = (number: number) => `REQ-${number}`;

/** The sale that a refund is asked for, as it was then. */
export const RequestedSale = v.object({
  reference: v.string(),
  rrn: Known,
  cardNumber: Known,
  amount: Amount,
  transactionDate: Instant,
});
export type RequestedSale = v.InferOutput<typeof RequestedSale>;

export const ServiceRequest = v.object({
  id: v.string(),
  requestNumber: v.string(),
  requestType: v.picklist(REQUEST_TYPES),
  serviceType: v.nullable(v.picklist(SERVICE_TYPES)),
  status: v.picklist(REQUEST_STATUSES),
  /** Whose turn it is, while it is pending. */
  waitingFor: v.nullable(v.picklist(['bank', 'merchant'])),
  /** The request's type, where nothing was written. */
  message: v.string(),
  fiCode: v.string(),
  merchantId: v.string(),
  merchantName: v.string(),
  outletId: Known,
  outletName: Known,
  terminalId: Known,
  firstName: v.string(),
  lastName: v.string(),
  email: v.string(),
  phone: Known,
  quantity: v.nullable(v.number()),
  amount: v.nullable(Amount),
  currency: Known,
  website: Known,
  claimedMerchantId: Known,
  createdBy: v.string(),
  requestedOn: Instant,
  updatedBy: v.string(),
  updatedOn: Instant,
  /** These two also say who rejected or cancelled it, and when. */
  completedBy: Known,
  completedOn: v.nullable(Instant),
});
export type ServiceRequest = v.InferOutput<typeof ServiceRequest>;

/** `approved` is the first of the two approvals that a change of IBAN needs. */
export const REPLY_KINDS = ['reply', 'approved', 'completed', 'rejected', 'canceled'] as const;
export type ReplyKind = (typeof REPLY_KINDS)[number];

export const RequestReply = v.object({
  id: v.string(),
  kind: v.picklist(REPLY_KINDS),
  isByStaff: v.boolean(),
  author: v.string(),
  message: Known,
  createdAt: Instant,
});
export type RequestReply = v.InferOutput<typeof RequestReply>;

export const requestsReport = {
  name: 'requests',
  columns: [
    { key: 'requestNumber', type: 'code' },
    { key: 'merchantId', type: 'code' },
    { key: 'merchantName', type: 'text' },
    { key: 'requestType', type: 'choice' },
    { key: 'serviceType', type: 'choice' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'terminalId', type: 'code' },
    { key: 'quantity', type: 'count' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'message', type: 'text' },
    { key: 'status', type: 'choice' },
    { key: 'waitingFor', type: 'choice' },
    { key: 'createdBy', type: 'text' },
    { key: 'email', type: 'code' },
    { key: 'phone', type: 'code' },
    { key: 'requestedOn', type: 'instant' },
    { key: 'updatedOn', type: 'instant' },
    { key: 'completedOn', type: 'instant' },
    { key: 'completedBy', type: 'text' },
  ],
  mainColumns: [
    'requestNumber',
    'requestType',
    'outletName',
    'status',
    'waitingFor',
    'createdBy',
    'requestedOn',
  ],
  sortKeys: ['requestedOn', 'updatedOn', 'requestNumber'],
} as const satisfies ReportDefinition<keyof ServiceRequest>;

export type RequestColumn = (typeof requestsReport.columns)[number]['key'];

/** What it takes to make a request of this type, and to reply to it or cancel it. */
export function permissionToRequest(type: RequestType): Permission {
  if (type === 'ibanChange' || type === 'addMerchantId') return 'requests:account';
  if (type === 'refundSale') return 'refunds:create';
  return isBankProduct(type) ? 'requests:apply' : 'requests:create';
}
