import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Email, PasswordDigest, text } from './fields';
import { Institution } from './institutions';
import { APPLICATIONS, PERMISSIONS, ROLES } from './roles';

/** What the bank has switched on for a merchant. */
export const MerchantPermissions = v.object({
  isGasStation: v.boolean(),
  isInvoicingEnabled: v.boolean(),
  isRefundEnabled: v.boolean(),
  isMergedPaymentEnabled: v.boolean(),
  isAnalyticsEnabled: v.boolean(),
  isEcommerceEnabled: v.boolean(),
  isPosEnabled: v.boolean(),
  eligibleCurrencies: v.array(v.string()),
});

/** Who is signed in. The fields about a merchant are null for the bank's staff. */
export const Session = v.object({
  /** The user's ID. */
  id: v.string(),
  email: v.string(),
  phone: v.nullable(v.string()),
  firstName: v.string(),
  lastName: v.string(),
  userType: v.picklist(ROLES),
  /** What the role may do, so that screens offer nothing that the server would refuse. */
  grants: v.array(v.picklist(PERMISSIONS)),
  institution: Institution,
  merchantId: v.nullable(v.string()),
  businessName: v.nullable(v.string()),
  businessType: v.nullable(v.string()),
  groupId: v.nullable(v.string()),
  permissions: v.nullable(MerchantPermissions),
  isOutletLimited: v.boolean(),
  idleTimeoutSeconds: v.number(),
});
export type Session = v.InferOutput<typeof Session>;

export const Tokens = v.object({
  access_token: v.string(),
  refresh_token: v.string(),
  token_type: v.literal('Bearer'),
  expires_in: v.number(),
});
export type Tokens = v.InferOutput<typeof Tokens>;

/** Sent by clients of this API, and proof of nothing. */
const Ignored = v.optional(v.unknown());

export const SignInRequest = v.object({
  username: Email,
  password: PasswordDigest,
  application: v.picklist(APPLICATIONS),
  /** Refuses accounts of other institutions; for a super admin, selects this one. */
  fiCode: v.nullish(Code),
  /** A label for this sign-in. */
  device: v.nullish(text(500)),
  applicationType: Ignored,
  timestamp: Ignored,
});
export type SignInRequest = v.InferOutput<typeof SignInRequest>;

export const sessionEndpoints = {
  signIn: defineEndpoint({
    summary: 'Sign in',
    method: 'POST',
    base: 'general',
    path: '/auth',
    permission: 'public',
    body: SignInRequest,
    response: v.object({ ...Tokens.entries, ...Session.entries }),
  }),

  refreshTokens: defineEndpoint({
    summary: 'Exchange a refresh token for a new pair of tokens',
    method: 'POST',
    base: 'general',
    path: '/identity/refresh/token',
    permission: 'public',
    body: v.object({ refreshToken: v.pipe(text(200), v.nonEmpty()), clientKey: Ignored }),
    response: Tokens,
  }),

  getSession: defineEndpoint({
    summary: 'Say who is signed in; like any signed-in call, this counts as activity',
    method: 'GET',
    base: 'general',
    path: '/auth/session',
    permission: 'session:manage',
    response: Session,
  }),

  selectInstitution: defineEndpoint({
    summary: 'Choose the institution that a super admin works in',
    method: 'PUT',
    base: 'general',
    path: '/auth/session/institution',
    permission: 'institutions:select',
    body: v.object({ code: Code }),
    response: Session,
  }),

  logOut: defineEndpoint({
    summary: 'End this sign-in, in every tab that shares it',
    method: 'POST',
    base: 'general',
    path: '/auth/logout',
    permission: 'session:manage',
    response: 'empty',
  }),
};
