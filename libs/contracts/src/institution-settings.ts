import { toLatinDigits } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  CalendarDay,
  Code,
  Currency,
  Email,
  Instant,
  integerBetween,
  PersonName,
  requiredText,
  text,
} from './fields';
import { Institution } from './institutions';
import { INSTITUTION_RULES, RATE_LIMITS } from './limits';
import { pageFields, pageOf } from './lists';
import { User } from './users';
import { fault } from './validation';

export const InstitutionSettings = v.object({
  ...Institution.entries,
  holidays: v.array(v.string()),
  /** The admin who approves an application may not validate it. */
  needsSecondAdmin: v.boolean(),
  /** Imported rows have been sorted into this zone's days. */
  isTimeZoneLocked: v.boolean(),
});
export type InstitutionSettings = v.InferOutput<typeof InstitutionSettings>;

const InstitutionSummary = v.object({
  ...Institution.entries,
  merchantCount: v.number(),
  adminCount: v.number(),
  createdAt: Instant,
});
export type InstitutionSummary = v.InferOutput<typeof InstitutionSummary>;

const Name = requiredText(100);

/** A place, such as Asia/Baghdad. SQL would read an offset with the opposite sign. */
const TimeZone = v.pipe(
  requiredText(64),
  v.regex(/^(UTC|[A-Z][a-z]+(\/[A-Z][A-Za-z_-]+)+)$/, fault('notATimeZone')),
);

const PhonePrefix = v.pipe(
  text(8),
  v.transform(toLatinDigits),
  v.regex(/^\+\d{1,3}$/, fault('notAPhonePrefix')),
);

const ascending = <Item extends string | number>(items: Item[]) => [...new Set(items)].toSorted();

/** A field that is left out stays as it is. */
export const InstitutionChange = v.partial(
  v.object({
    /** Guards against a change of the selected institution since the form was opened. */
    fiCode: Code,
    name: Name,
    colour: v.nullable(
      v.pipe(text(7), v.toLowerCase(), v.regex(/^#[0-9a-f]{6}$/, fault('notAColour'))),
    ),
    timeZone: TimeZone,
    weekend: v.pipe(
      v.array(integerBetween(0, 6)),
      v.transform(ascending<number>),
      v.check((days) => days.length < 7, fault('workingDayRequired')),
    ),
    holidays: v.pipe(
      v.array(CalendarDay),
      v.maxLength(INSTITUTION_RULES.holidays),
      v.transform(ascending<string>),
    ),
    defaultCurrency: Currency,
    phonePrefix: PhonePrefix,
    /** A phone number or a short code. Empty or null removes it. */
    supportPhone: v.nullable(text(40)),
    needsSecondAdmin: v.boolean(),
  }),
);
export type InstitutionChange = v.InferOutput<typeof InstitutionChange>;

export const NewInstitution = v.object({
  code: v.pipe(
    Code,
    v.toUpperCase(),
    v.regex(/^[A-Z0-9][A-Z0-9_-]{1,19}$/, fault('notAnInstitutionCode')),
  ),
  name: Name,
  timeZone: v.optional(TimeZone),
  defaultCurrency: v.optional(Currency),
  phonePrefix: v.optional(PhonePrefix),
});
export type NewInstitution = v.InferOutput<typeof NewInstitution>;

export const NewAdmin = v.object({
  firstName: PersonName,
  lastName: PersonName,
  email: Email,
  fiCode: v.optional(Code),
});
export type NewAdmin = v.InferOutput<typeof NewAdmin>;

const superAdminCall = { base: 'general', permission: 'institutions:manage' } as const;

/** About the caller's own institution or, for a super admin, the selected one. */
const settingsCall = {
  base: 'general',
  permission: 'institution:configure',
  response: InstitutionSettings,
} as const;

export const institutionSettingsEndpoints = {
  listInstitutionSummaries: defineEndpoint({
    ...superAdminCall,
    summary: 'List the institutions, with how many merchants and admins each has',
    method: 'GET',
    path: '/institutions',
    query: v.object(pageFields),
    response: pageOf(InstitutionSummary),
  }),

  createInstitution: defineEndpoint({
    ...superAdminCall,
    summary: 'Create an institution. Its env is its code in lower case',
    method: 'POST',
    path: '/institutions',
    body: NewInstitution,
    status: 201,
    response: Institution,
  }),

  inviteAdmin: defineEndpoint({
    ...superAdminCall,
    summary: 'Create an admin of the selected institution, and email an invitation',
    method: 'POST',
    path: '/institution/admins',
    rateLimit: RATE_LIMITS.sending,
    body: NewAdmin,
    status: 201,
    response: User,
  }),

  getInstitutionSettings: defineEndpoint({
    ...settingsCall,
    summary: "Get the institution's settings and branding",
    method: 'GET',
    path: '/institution',
  }),

  updateInstitution: defineEndpoint({
    ...settingsCall,
    summary: 'Change its settings or branding. Only a super admin changes needsSecondAdmin',
    method: 'PATCH',
    path: '/institution',
    body: InstitutionChange,
  }),

  uploadLogo: defineEndpoint({
    ...settingsCall,
    summary: 'Replace its logo with a small PNG or JPEG',
    method: 'POST',
    path: '/institution/logo',
    isUpload: true,
  }),

  removeLogo: defineEndpoint({
    ...settingsCall,
    summary: 'Remove its logo',
    method: 'DELETE',
    path: '/institution/logo',
  }),
};
