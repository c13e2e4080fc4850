import {
  exceedsWholeCompany,
  isCircularTooOld,
  isOfAge,
  LANGUAGES,
  parseShare,
  readTypedDecimal,
  type Day,
} from '@tajir/domain';
import * as v from 'valibot';
import { anyCaseOf, CalendarDay, Code, Email, PersonName, Phone } from './fields';
import { APPLICATION_RULES } from './limits';
import { BUSINESS_TYPES } from './merchants';
import { MERCHANT_TYPES } from './sessions';
import { fault } from './validation';

export const INDUSTRIES = [
  'groceries',
  'retail',
  'restaurants',
  'fuel',
  'health',
  'education',
  'travel',
  'transport',
  'electronics',
  'construction',
  'services',
  'charity',
  'other',
] as const;
export type Industry = (typeof INDUSTRIES)[number];

/** Whatever has been typed so far. */
const Typed = v.pipe(v.string(), v.maxLength(254));

/** Chosen by the client, to tie an ID to its shareholder through any change of name. */
export const ShareholderKey = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));

const shareholderList = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.pipe(v.array(entry), v.maxLength(APPLICATION_RULES.shareholders));

/** A profile as a draft holds it: any part may be blank or wrong until it is submitted. */
export const DraftProfile = v.object({
  firstName: Typed,
  fatherName: Typed,
  lastName: Typed,
  dateOfBirth: Typed,
  businessName: Typed,
  businessType: v.nullable(v.picklist(BUSINESS_TYPES)),
  businessIndustry: v.nullable(v.picklist(INDUSTRIES)),
  businessEmail: Typed,
  businessPhoneNumber: Typed,
  /** An ID that the business says it has already. Only staff learn whether that is so. */
  merchantId: Typed,
  merchantType: v.picklist(MERCHANT_TYPES),
  shareholders: shareholderList(v.object({ key: ShareholderKey, name: Typed, percentage: Typed })),
  /** How to reach the owner. Staff type these three; an applicant's are their account's. */
  email: Typed,
  phone: Typed,
  language: v.picklist(LANGUAGES),
});
export type DraftProfile = v.InferOutput<typeof DraftProfile>;

export const BLANK_PROFILE: DraftProfile = {
  firstName: '',
  fatherName: '',
  lastName: '',
  dateOfBirth: '',
  businessName: '',
  businessType: null,
  businessIndustry: null,
  businessEmail: '',
  businessPhoneNumber: '',
  merchantId: '',
  merchantType: 'MAIN',
  shareholders: [],
  email: '',
  phone: '',
  language: 'en',
};

/** Changes to a draft. A field that is left out stays; a shareholder with no key is given one. */
export const ProfileChanges = v.partial(
  v.object({
    ...DraftProfile.entries,
    businessType: v.nullable(anyCaseOf(BUSINESS_TYPES)),
    businessIndustry: v.nullable(anyCaseOf(INDUSTRIES)),
    merchantType: anyCaseOf(MERCHANT_TYPES),
    language: anyCaseOf(LANGUAGES),
    merchantId: v.pipe(
      v.nullable(Typed),
      v.transform((merchantId) => merchantId ?? ''),
    ),
    shareholders: shareholderList(
      v.object({ key: v.optional(ShareholderKey), name: Typed, percentage: Typed }),
    ),
  }),
);
export type ProfileChanges = v.InferOutput<typeof ProfileChanges>;

// What follows is checked at submission, and by the form step by step.

const blankOr = <Schema extends v.GenericSchema<string, string>>(schema: Schema) =>
  v.lazy((input) => (typeof input === 'string' && !input.trim() ? Blank : schema));
const Blank = v.pipe(v.string(), v.trim());

const pastDay = (today: Day) =>
  v.pipe(
    v.string(),
    v.nonEmpty(),
    CalendarDay,
    v.check((day) => day <= today, fault('dayInFuture')),
  );

/** `today` is the institution's. */
export const personalInfo = (today: Day) =>
  v.object({
    firstName: PersonName,
    fatherName: PersonName,
    lastName: PersonName,
    dateOfBirth: v.pipe(
      pastDay(today),
      v.check((day) => isOfAge(day, today), fault('tooYoung')),
    ),
  });

export const BusinessInfo = v.object({
  businessName: PersonName,
  businessType: v.picklist(BUSINESS_TYPES),
  businessIndustry: v.picklist(INDUSTRIES),
  businessEmail: Email,
  businessPhoneNumber: Phone,
  merchantId: blankOr(Code),
});

const Percentage = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.check((typed) => parseShare(typed) !== undefined, fault('notAPercentage')),
  v.transform((typed) => readTypedDecimal(typed) ?? typed),
);

export const ShareholderInfo = v.object({
  shareholders: v.pipe(
    shareholderList(v.object({ key: ShareholderKey, name: PersonName, percentage: Percentage })),
    v.check(
      (holders) => !exceedsWholeCompany(holders.map(({ percentage }) => percentage)),
      fault('sharesExceedWhole'),
    ),
  ),
});

/** Asked only of staff, who enter an application for someone with no account yet. */
export const OwnerContact = v.object({ email: Email, phone: blankOr(Phone) });

export const circularIssueDate = (today: Day) =>
  v.pipe(
    pastDay(today),
    v.check((day) => !isCircularTooOld(day, today), fault('circularTooOld')),
  );
