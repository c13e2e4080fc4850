import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, DeviceLabel, Email, Ignored, PasswordDigest, text } from './fields';
import { Institution } from './institutions';
import { GATEWAYS, Surcharge } from './gateways';
import { RATE_LIMITS } from './limits';
import { PERMISSIONS } from './permissions';
import { APPLICATIONS, ROLES } from './roles';
import { STAGES } from './stages';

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
  /** The codes of those of the user's outlets that may invoice. */
  enabledOutletsInvoicing: v.array(v.string()),
  /** What `{gateway}` stands for in paths. Null until the bank has set one up. */
  gateway: v.nullable(v.picklist(GATEWAYS)),
  surcharges: v.array(Surcharge),
});

export const MERCHANT_TYPES = ['MAIN', 'SUB'] as const;

/** Who is signed in. The fields about a merchant are null for staff and for applicants. */
export const Session = v.object({
  /** The user's ID. */
  id: v.string(),
  email: v.string(),
  phone: v.nullable(v.string()),
  /** The same number in two parts, as in `+964` and `7500000142`. */
  mobile: v.nullable(v.object({ code: v.string(), number: v.string() })),
  firstName: v.string(),
  lastName: v.string(),
  userType: v.picklist(ROLES),
  language: v.picklist(LANGUAGES),
  currentStage: v.picklist(STAGES),
  isPhoneVerified: v.boolean(),
  hasTwoStep: v.boolean(),
  isTwoStepRequired: v.boolean(),
  /** What the role may do at this stage, so that screens offer nothing that the server would refuse. */
  grants: v.array(v.picklist(PERMISSIONS)),
  institution: Institution,
  merchantId: v.nullable(v.string()),
  businessName: v.nullable(v.string()),
  businessType: v.nullable(v.string()),
  /** From the application, so null for a merchant that came without one. */
  businessEmail: v.nullable(v.string()),
  /** An admin has accepted the application. This and the next are false for staff. */
  approved: v.boolean(),
  /** The merchant is set up. */
  validated: v.boolean(),
  /** A block ends the session, so a live one says false. */
  blocked: v.boolean(),
  /** Who looks after the merchant at the bank. */
  relationManager: v.nullable(
    v.object({
      id: v.string(),
      firstName: v.string(),
      lastName: v.string(),
      email: v.string(),
      phone: v.nullable(v.string()),
    }),
  ),
  groupId: v.nullable(v.string()),
  permissions: v.nullable(MerchantPermissions),
  /** For a MAIN merchant's owner, that merchant and its SUBs: those they can switch between. */
  relatedMerchants: v.array(
    v.object({
      merchantId: v.string(),
      businessName: v.string(),
      merchantType: v.picklist(MERCHANT_TYPES),
    }),
  ),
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

export const SignInRequest = v.object({
  username: Email,
  password: PasswordDigest,
  application: v.picklist(APPLICATIONS),
  /** Refuses accounts of other institutions; for a super admin, selects this one. */
  fiCode: v.nullish(Code),
  /** An authenticator's code or a recovery code, once `TWO_STEP_REQUIRED` has asked for it. */
  twoStepCode: v.nullish(text(40)),
  /** A label for this sign-in. */
  device: DeviceLabel,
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
    rateLimit: RATE_LIMITS.signingIn,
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

  selectMerchant: defineEndpoint({
    summary: 'Switch between a MAIN merchant and its SUBs',
    method: 'PUT',
    base: 'general',
    path: '/auth/session/merchant',
    permission: 'merchants:switch',
    body: v.object({ merchantId: Code }),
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
