import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import {
  Amount,
  anyCaseOf,
  CalendarDay,
  Currency,
  Email,
  freeText,
  Instant,
  Known,
  Phone,
  text,
} from './fields';
import {
  blankable,
  ignoredFields,
  NOTIFICATION_TYPES,
  omittable,
  placeFields,
  placeOfRecord,
  TypedAmount,
  typedInteger,
} from './invoicing';
import { INVOICING_RULES } from './limits';
import { matchFilter, Search, sortBy } from './lists';
import { Activity, Payment } from './payments';
import type { ReportDefinition } from './report';
import { fault } from './validation';

export const LINK_TYPES = ['normal', 'recurring'] as const;
export type LinkType = (typeof LINK_TYPES)[number];

/** Only a recurring link becomes COMPLETED: once it has sent its last instalment. */
export const LINK_STATUSES = [
  'PENDING',
  'INACTIVE',
  'PAID',
  'PARTIALLY_REFUNDED',
  'REFUNDED',
  'EXPIRED',
  'CANCELED',
  'COMPLETED',
] as const;
export type LinkStatus = (typeof LINK_STATUSES)[number];

const Frequency = typedInteger(0, INVOICING_RULES.frequencyDays);
const Count = typedInteger(0, INVOICING_RULES.instalments);

export const NewLink = v.object({
  ...placeFields,
  type: v.nullish(anyCaseOf(LINK_TYPES), 'normal'),
  amount: TypedAmount,
  /** Without it, the institution's own. */
  currency: omittable(Currency),
  description: blankable(freeText(255)),
  payerName: blankable(freeText(200)),
  email: blankable(Email),
  phone: blankable(Phone),
  /** Without it, the link goes to whichever of `email` and `phone` is given. */
  notificationType: omittable(anyCaseOf(NOTIFICATION_TYPES)),
  /** The payer's. Without it, the request's `Accept-Language`. */
  language: omittable(anyCaseOf(LANGUAGES)),
  /** The last day on which a normal link can be paid. */
  expiresOn: blankable(CalendarDay),
  /** One reminder goes this many days after the link, or each instalment, if it is still unpaid. */
  remindAfterDays: blankable(typedInteger(1, INVOICING_RULES.frequencyDays)),
  /** Days between instalments. With `count`, required of a recurring link. */
  frequency: blankable(Frequency),
  count: blankable(Count),
  /** The day of the first instalment: today, unless given. */
  startDate: blankable(CalendarDay),
  cancellationDate: blankable(CalendarDay),
  /** A label for the caller's own books. The payer pays by card, whatever it says. */
  paymentMethod: blankable(text(50)),
  ...ignoredFields,
});
export type NewLink = v.InferOutput<typeof NewLink> & { furtherFields?: Record<string, unknown> };

export const LinkChange = v.object({
  id: v.string(),
  /** INACTIVE, PENDING or CANCELED. */
  status: omittable(anyCaseOf(LINK_STATUSES)),
  /** A later day cancels the link as that day begins, and not now. Null calls that off. */
  cancellationDate: blankable(CalendarDay),
  expiresOn: omittable(CalendarDay),
  frequency: omittable(Frequency),
  /** All instalments, those already sent too. */
  count: omittable(Count),
  /** The day of the next instalment, from which the rest are counted. */
  nextDate: omittable(CalendarDay),
  ...ignoredFields,
});
export type LinkChange = v.InferOutput<typeof LinkChange>;

export const PaymentLink = v.object({
  id: v.string(),
  ...placeOfRecord,
  type: v.picklist(LINK_TYPES),
  status: v.picklist(LINK_STATUSES),
  /** The payer's page. Null for a recurring link, whose instalments have their own. */
  url: Known,
  amount: Amount,
  surcharge: Amount,
  /** What the payer is charged: the amount and the surcharge. */
  total: Amount,
  currency: v.string(),
  description: Known,
  paymentMethod: v.string(),
  payerName: Known,
  email: Known,
  phone: Known,
  notificationType: v.picklist(NOTIFICATION_TYPES),
  language: v.picklist(LANGUAGES),
  expiresOn: v.nullable(CalendarDay),
  remindAfterDays: v.nullable(v.number()),
  cancellationDate: v.nullable(CalendarDay),
  /** This and the next two are 0 for a normal link. */
  frequency: v.number(),
  count: v.number(),
  sentCount: v.number(),
  nextDate: v.nullable(CalendarDay),
  /** For an instalment: its recurring link, and its place from 1. */
  parentId: Known,
  instalment: v.nullable(v.number()),
  /** The payment that paid it. */
  referenceUuid: Known,
  paidAt: v.nullable(Instant),
  /** Money was taken that paid nothing, and has not all been refunded. */
  needsAttention: v.boolean(),
  createdAt: Instant,
  createdBy: v.string(),
});
export type PaymentLink = v.InferOutput<typeof PaymentLink>;

export const PaymentLinkDetail = v.object({
  ...PaymentLink.entries,
  orders: v.array(v.object({ id: v.string(), number: v.number(), amount: Amount })),
  payments: v.array(Payment),
  /** Earliest first. */
  timeline: v.array(Activity),
});
export type PaymentLinkDetail = v.InferOutput<typeof PaymentLinkDetail>;

/** Names that the server answers for, or that may hold a secret. */
const NOT_PASSED_THROUGH = new Set([
  ...Object.keys({ ...NewLink.entries, ...PaymentLinkDetail.entries }),
  'credentials',
  'password',
  'apiKey',
]);

/** Fields of the caller's own, such as a booking number, are kept and come back with the link. */
export const NewLinkWithFurtherFields = v.pipe(
  v.looseObject(NewLink.entries),
  v.transform((link) => {
    const further = Object.entries(link).filter(([name]) => !NOT_PASSED_THROUGH.has(name));
    return { ...link, furtherFields: Object.fromEntries(further) };
  }),
  v.check(
    ({ furtherFields }) => JSON.stringify(furtherFields).length <= INVOICING_RULES.furtherLength,
    fault('furtherFieldsTooLong'),
  ),
);

/** Lets a link's further fields out, without making every name a field of its type. */
const withFurtherFields = <Entries extends v.ObjectEntries>({ entries }: { entries: Entries }) =>
  v.looseObject(entries) as v.GenericSchema as v.ObjectSchema<Entries, undefined>;

export const LinkAnswer = withFurtherFields(PaymentLink);
export const LinkDetailAnswer = withFurtherFields(PaymentLinkDetail);

export const linksReport = {
  name: 'paymentLinks',
  columns: [
    { key: 'createdAt', type: 'instant' },
    { key: 'description', type: 'text' },
    { key: 'payerName', type: 'text' },
    { key: 'email', type: 'code' },
    { key: 'phone', type: 'code' },
    { key: 'type', type: 'choice' },
    { key: 'status', type: 'choice' },
    { key: 'amount', type: 'money' },
    { key: 'surcharge', type: 'money' },
    { key: 'total', type: 'money' },
    { key: 'currency', type: 'code' },
    { key: 'expiresOn', type: 'day' },
    { key: 'frequency', type: 'count' },
    { key: 'count', type: 'count' },
    { key: 'paidAt', type: 'instant' },
    { key: 'outletId', type: 'code' },
    { key: 'outletName', type: 'text' },
    { key: 'createdBy', type: 'text' },
    { key: 'url', type: 'code' },
    // By this an import knows a recurring link, which has no address.
    { key: 'id', type: 'code' },
  ],
  mainColumns: ['createdAt', 'description', 'payerName', 'type', 'status', 'amount'],
  sortKeys: ['createdAt', 'amount'],
} as const satisfies ReportDefinition<keyof PaymentLink>;

export const LinkCriteria = v.object({
  /** Days of creation. */
  from: v.optional(CalendarDay),
  to: v.optional(CalendarDay),
  /** Part of a description, name, email or phone number, or the whole reference of a payment. */
  search: Search,
  filters: v.optional(
    v.strictObject({
      status: matchFilter(v.picklist(LINK_STATUSES)),
      type: matchFilter(v.picklist(LINK_TYPES)),
      currency: matchFilter(Currency),
      parentId: matchFilter(v.pipe(v.string(), v.uuid())),
      attention: matchFilter(v.picklist(['flagged'])),
    }),
  ),
  sort: sortBy(linksReport.sortKeys, '-createdAt'),
});
export type LinkCriteria = v.InferOutput<typeof LinkCriteria>;
