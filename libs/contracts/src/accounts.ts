import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import {
  Code,
  DeviceLabel,
  Email,
  Ignored,
  LinkToken,
  OneTimeCode,
  PasswordDigest,
  Phone,
} from './fields';
import { RATE_LIMITS } from './limits';
import { Session, Tokens } from './sessions';

// The calls of someone who is not signed in: signing up, verifying, and regaining an account.

const Message = v.object({ message: v.string() });

/** The answer is the same whether or not the address has an account. */
const Sent = v.object({ ...Message.entries, resendAfterSeconds: v.number() });

const publicCall = { method: 'POST', base: 'general', permission: 'public' } as const;
const sendingCall = { ...publicCall, rateLimit: RATE_LIMITS.sending } as const;
const provingCall = { ...publicCall, rateLimit: RATE_LIMITS.guessing } as const;

export const SignUpRequest = v.object({
  email: Email,
  phoneNbr: Phone,
  password: PasswordDigest,
  application: v.optional(v.literal('merchant')),
  /** Without it, the server's `FI_CODE`, or else its oldest institution. */
  fiCode: v.nullish(Code),
  device: DeviceLabel,
  applicationType: Ignored,
  isEmailVerified: Ignored,
  isPhoneVerified: Ignored,
  timestamp: Ignored,
  lastLoginHash: Ignored,
});
export type SignUpRequest = v.InferOutput<typeof SignUpRequest>;

export const accountEndpoints = {
  signUp: defineEndpoint({
    ...sendingCall,
    summary: 'Create an account, and send its email link. Its tokens are good only for onboarding',
    path: '/auth/signUp',
    body: SignUpRequest,
    status: 201,
    response: v.object({ ...Sent.entries, ...Tokens.entries, ...Session.entries }),
  }),

  resendEmail: defineEndpoint({
    ...sendingCall,
    summary: 'Send a new verification link',
    path: '/sso/resendemail',
    body: v.object({ email: Email, application: Ignored, timestamp: Ignored }),
    response: Sent,
  }),

  verifyEmail: defineEndpoint({
    ...provingCall,
    summary: "Verify an email address by its link's token, and send the phone its code",
    path: '/sso/verifyemail',
    body: v.object({ token: LinkToken }),
    response: Message,
  }),

  resendCode: defineEndpoint({
    ...sendingCall,
    summary: 'Send a code: to verify the phone or, once it is verified, to reset the password',
    path: '/sso/resendotp',
    body: v.object({ phoneNbr: Phone, application: Ignored, timestamp: Ignored }),
    response: Sent,
  }),

  verifyCode: defineEndpoint({
    ...provingCall,
    summary: 'Verify a phone by its code. A code for a password reset earns a reset token',
    path: '/sso/verifyotp',
    body: v.object({ phoneNbr: Phone, otp: OneTimeCode, otpGenerationReason: Ignored }),
    response: v.object({
      ...Message.entries,
      username: v.optional(v.string()),
      resetToken: v.optional(v.string()),
    }),
  }),

  sendResetLink: defineEndpoint({
    ...sendingCall,
    summary: 'Email a link that holds a reset token',
    path: '/sso/forgot/link',
    body: v.object({ username: Email }),
    response: Sent,
  }),

  resetPassword: defineEndpoint({
    ...provingCall,
    summary: 'Set a new password with a reset token. This unlocks, and signs out everywhere',
    method: 'PATCH',
    path: '/sso/forgot/password',
    body: v.object({ username: Email, newPassword: PasswordDigest, resetToken: LinkToken }),
    response: Message,
  }),
};
