import * as v from 'valibot';
import { INDUSTRIES } from './application-profile';
import type { MerchantService } from './application-review';
import { ApplicationDocument } from './applications';
import { Instant, text } from './fields';
import { GATEWAYS } from './gateways';
import { matchFilter, Search, sortBy } from './lists';
import { BUSINESS_TYPES, MerchantSummary } from './merchants';
import type { ReportDefinition } from './report';
import { MERCHANT_TYPES } from './sessions';

export const MERCHANT_STATUSES = ['active', 'blocked', 'fromFeed'] as const;
export type MerchantStatus = (typeof MERCHANT_STATUSES)[number];

/** In a filter on `relationManagerId`, the merchants that nobody looks after. */
export const NO_MANAGER = 'none';

export const serviceFlags = {
  isPosEnabled: v.boolean(),
  isEcommerceEnabled: v.boolean(),
  isInvoicingEnabled: v.boolean(),
  isRefundEnabled: v.boolean(),
  isMergedPaymentEnabled: v.boolean(),
  isAnalyticsEnabled: v.boolean(),
  isGasStation: v.boolean(),
} satisfies Record<MerchantService, unknown>;

const MaybeText = v.nullable(v.string());

/** A merchant as the bank keeps it. One that only a feed has named has little but a name. */
export const MerchantRecord = v.object({
  ...MerchantSummary.entries,
  approved: v.boolean(),
  status: v.picklist(MERCHANT_STATUSES),
  businessType: v.nullable(v.picklist(BUSINESS_TYPES)),
  businessIndustry: v.nullable(v.picklist(INDUSTRIES)),
  businessEmail: MaybeText,
  businessPhoneNumber: MaybeText,
  businessCountry: MaybeText,
  businessCurrency: MaybeText,
  firstName: MaybeText,
  fatherName: MaybeText,
  lastName: MaybeText,
  groupId: MaybeText,
  merchantType: v.picklist(MERCHANT_TYPES),
  mainMerchantId: MaybeText,
  relationManagerId: MaybeText,
  /** Their name. */
  relationManager: MaybeText,
  permissions: v.object({ ...serviceFlags, eligibleCurrencies: v.array(v.string()) }),
  outletCount: v.number(),
  terminalCount: v.number(),
  validatedAt: v.nullable(Instant),
  createdAt: Instant,
});
export type MerchantRecord = v.InferOutput<typeof MerchantRecord>;

export const MerchantDocument = v.pick(ApplicationDocument, [
  'id',
  'kind',
  'fileName',
  'mediaType',
  'bytes',
  'uploadedAt',
]);
export type MerchantDocument = v.InferOutput<typeof MerchantDocument>;

export const MerchantDetail = v.object({
  ...MerchantRecord.entries,
  /** A MAIN merchant's SUBs, or a SUB's MAIN, as far as the caller may see them. */
  relatedMerchants: v.array(
    v.pick(MerchantRecord, ['id', 'merchantId', 'businessName', 'merchantType']),
  ),
  owner: v.nullable(v.object({ name: v.string(), email: v.string(), phone: MaybeText })),
  invitedOwner: v.nullable(v.object({ email: v.string(), isExpired: v.boolean() })),
  /** Null until a request for a change of IBAN has been completed. */
  iban: MaybeText,
  gateway: v.nullable(v.picklist(GATEWAYS)),
  blockedAt: v.nullable(Instant),
  /** This and what follows is the bank's own file, and empty for the merchant's owner. */
  blockReason: MaybeText,
  approvedBy: MaybeText,
  validatedBy: MaybeText,
  /** The application that made it, if the caller may open that. */
  application: v.nullable(v.object({ id: v.string(), number: v.string() })),
  filesInfo: v.array(MerchantDocument),
});
export type MerchantDetail = v.InferOutput<typeof MerchantDetail>;

export const merchantsReport = {
  name: 'merchants',
  columns: [
    { key: 'merchantId', type: 'code' },
    { key: 'businessName', type: 'text' },
    { key: 'status', type: 'choice' },
    { key: 'businessType', type: 'choice' },
    { key: 'businessEmail', type: 'code' },
    { key: 'businessPhoneNumber', type: 'code' },
    { key: 'groupId', type: 'code' },
    { key: 'merchantType', type: 'choice' },
    { key: 'mainMerchantId', type: 'code' },
    { key: 'relationManager', type: 'text' },
    { key: 'outletCount', type: 'count' },
    { key: 'terminalCount', type: 'count' },
    { key: 'validatedAt', type: 'instant' },
  ],
  mainColumns: [
    'businessName',
    'merchantId',
    'status',
    'businessType',
    'relationManager',
    'outletCount',
    'terminalCount',
  ],
  sortKeys: ['merchantId', 'businessName', 'outletCount', 'terminalCount', 'validatedAt'],
} as const satisfies ReportDefinition<keyof MerchantRecord>;

export const MerchantListCriteria = v.object({
  /** Part of a name, merchant ID, group ID, business email or business phone. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(MERCHANT_STATUSES)),
      businessType: matchFilter(v.picklist(BUSINESS_TYPES)),
      merchantType: matchFilter(v.picklist(MERCHANT_TYPES)),
      relationManagerId: matchFilter(text(40)),
    }),
  ),
  sort: sortBy(merchantsReport.sortKeys, 'merchantId'),
});
export type MerchantListCriteria = v.InferOutput<typeof MerchantListCriteria>;
