import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Code, Email, IdParams, Instant, integerBetween } from './fields';
import { ACCOUNT_RULES, RATE_LIMITS } from './limits';
import { matchFilter, pageFields, pageOf, Search, sortBy } from './lists';
import { ROLES } from './roles';

/** Where several apply, an account has the last. `dormant`: frozen long enough to be cancelled. */
export const USER_STATUSES = [
  'active',
  'locked',
  'invited',
  'frozen',
  'dormant',
  'blocked',
  'removed',
] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

export const User = v.object({
  id: v.string(),
  email: v.string(),
  phoneNbr: v.nullable(v.string()),
  email_verified: v.boolean(),
  phone_verified: v.boolean(),
  firstName: v.string(),
  lastName: v.string(),
  userType: v.picklist(ROLES),
  merchantId: v.nullable(v.string()),
  businessName: v.nullable(v.string()),
  status: v.picklist(USER_STATUSES),
  isLocked: v.boolean(),
  /** How many are left: emails to ask for, passwords to try, and tries at the current code. */
  emailAttempts: v.number(),
  loginAttempts: v.number(),
  otpAttempts: v.number(),
  hasTwoStep: v.boolean(),
  /** No other admin of the institution can sign in. */
  isLastAdmin: v.boolean(),
  lastSignedInAt: v.nullable(Instant),
  frozenAt: v.nullable(Instant),
  createdAt: Instant,
});
export type User = v.InferOutput<typeof User>;

const attempts = (full: number) => v.optional(integerBetween(1, full), full);

/** The defaults unlock the account and fill its counters. */
export const LockRequest = v.object({
  isLocked: v.optional(v.boolean(), false),
  emailAttempts: attempts(ACCOUNT_RULES.emailAttempts),
  loginAttempts: attempts(ACCOUNT_RULES.loginAttempts),
  otpAttempts: attempts(ACCOUNT_RULES.codeAttempts),
});
export type LockRequest = v.InferOutput<typeof LockRequest>;

const adminCall = { base: 'general', permission: 'users:manage' } as const;

export const userEndpoints = {
  findUser: defineEndpoint({
    summary: "Look up one's own account or, as staff, one of the institution's",
    method: 'GET',
    base: 'general',
    path: '/sso/findBy/username/{username}',
    permission: 'account:manage',
    params: v.object({ username: Email }),
    response: User,
  }),

  removeUser: defineEndpoint({
    summary: "Remove one's own account or, as an admin, another's. Financial records stay",
    method: 'DELETE',
    base: 'general',
    path: '/sso/{email}',
    permission: 'account:manage',
    params: v.object({ email: Email }),
    response: 'empty',
  }),

  listUsers: defineEndpoint({
    ...adminCall,
    summary: "List the institution's users",
    method: 'GET',
    path: '/users',
    query: v.object({
      ...pageFields,
      /** Part of an email, name, phone number, business name or merchant ID. */
      search: Search,
      merchantId: v.optional(Code),
      filters: v.optional(
        v.strictObject({
          status: matchFilter(v.picklist(USER_STATUSES)),
          userType: matchFilter(v.picklist(ROLES)),
        }),
      ),
      sort: sortBy(['email', 'createdAt'], '-createdAt'),
    }),
    response: pageOf(User),
  }),

  getUser: defineEndpoint({
    ...adminCall,
    summary: 'Get one user',
    method: 'GET',
    path: '/users/{id}',
    params: IdParams,
    response: User,
  }),

  setUserLock: defineEndpoint({
    ...adminCall,
    summary: "Set an account's attempt counters and lock",
    method: 'PATCH',
    path: '/sso/user/{accountId}',
    params: v.object({ accountId: v.string() }),
    body: LockRequest,
    response: User,
  }),

  blockUser: defineEndpoint({
    ...adminCall,
    summary: 'Block an account, with effect on its next call',
    method: 'POST',
    path: '/users/{id}/block',
    params: IdParams,
    body: v.object({ evenIfLastAdmin: v.optional(v.boolean(), false) }),
    response: User,
  }),

  resetTwoStep: defineEndpoint({
    ...adminCall,
    summary: "Turn another's two-step sign-in off, sign them out and tell them by email",
    method: 'DELETE',
    path: '/users/{id}/two-step',
    rateLimit: RATE_LIMITS.sending,
    params: IdParams,
    response: User,
  }),

  resendStaffInvitation: defineEndpoint({
    ...adminCall,
    summary: 'Email a new invitation to a member of staff who has not joined yet',
    method: 'POST',
    path: '/users/{id}/invitation',
    rateLimit: RATE_LIMITS.sending,
    params: IdParams,
    response: User,
  }),

  activateUser: defineEndpoint({
    ...adminCall,
    summary: 'Lift a block or a freeze',
    method: 'POST',
    path: '/users/{id}/activate',
    params: IdParams,
    response: User,
  }),
};
