import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { IdParams, Instant, OneTimeCode, PasswordDigest, PersonName, Phone } from './fields';
import { RATE_LIMITS } from './limits';
import { pageFields, pageOf } from './lists';
import { Session } from './sessions';

export const Device = v.object({
  id: v.string(),
  /** The label that the sign-in gave; the apps send the browser's user agent. */
  device: v.nullable(v.string()),
  ipAddress: v.nullable(v.string()),
  signedInAt: Instant,
  lastActiveAt: Instant,
  isCurrent: v.boolean(),
});
export type Device = v.InferOutput<typeof Device>;

/** A wrong password here counts towards the lock, as it does at sign-in. */
const WithPassword = v.object({ password: PasswordDigest });

/** Shown once. Each signs in once, in place of the authenticator's code. */
const RecoveryCodes = v.object({ recoveryCodes: v.array(v.string()) });

const ownCall = { base: 'general', permission: 'account:manage' } as const;
const notifyingCall = { ...ownCall, rateLimit: RATE_LIMITS.sending } as const;

export const ownAccountEndpoints = {
  updateAccount: defineEndpoint({
    ...ownCall,
    summary: "Change one's name, or the language of one's emails and texts",
    method: 'PATCH',
    path: '/account',
    body: v.object({
      firstName: v.optional(PersonName),
      lastName: v.optional(PersonName),
      language: v.optional(v.picklist(LANGUAGES)),
    }),
    response: Session,
  }),

  correctPhone: defineEndpoint({
    ...notifyingCall,
    summary: 'Correct a phone number that is not verified yet, and send it a code',
    permission: 'phone:correct',
    method: 'PUT',
    path: '/account/phone',
    body: v.object({ phoneNbr: Phone }),
    response: Session,
  }),

  changePassword: defineEndpoint({
    ...notifyingCall,
    summary: "Change one's password, and sign out every other device",
    method: 'PUT',
    path: '/account/password',
    body: v.object({ ...WithPassword.entries, newPassword: PasswordDigest }),
    response: 'empty',
  }),

  listDevices: defineEndpoint({
    ...ownCall,
    summary: 'List where one is signed in',
    method: 'GET',
    path: '/account/devices',
    query: v.object(pageFields),
    response: pageOf(Device),
  }),

  signOutDevice: defineEndpoint({
    ...ownCall,
    summary: "End one of one's sign-ins",
    method: 'DELETE',
    path: '/account/devices/{id}',
    params: IdParams,
    response: 'empty',
  }),

  beginTwoStep: defineEndpoint({
    ...ownCall,
    summary: 'Get a secret for an authenticator app. It counts once a code confirms it',
    method: 'POST',
    path: '/account/two-step',
    body: WithPassword,
    response: v.object({ secret: v.string(), uri: v.string() }),
  }),

  confirmTwoStep: defineEndpoint({
    ...notifyingCall,
    summary: 'Turn two-step sign-in on, and sign out every other device',
    method: 'POST',
    path: '/account/two-step/confirm',
    body: v.object({ code: OneTimeCode }),
    response: RecoveryCodes,
  }),

  renewRecoveryCodes: defineEndpoint({
    ...ownCall,
    summary: 'Replace the recovery codes',
    method: 'POST',
    path: '/account/two-step/recovery-codes',
    body: WithPassword,
    response: RecoveryCodes,
  }),

  turnOffTwoStep: defineEndpoint({
    ...notifyingCall,
    summary: 'Turn two-step sign-in off. Where it is required, it must then be set up anew',
    method: 'POST',
    path: '/account/two-step/off',
    body: WithPassword,
    response: 'empty',
  }),
};
