import { ACCOUNT_RULES, accountEndpoints, ownAccountEndpoints } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Messages } from '@tajir/locales';
import { route } from '../../../platform/http/route';
import { translatorFor } from '../../../platform/translate';
import { describeSession } from '../sessions/describe-session';
import { resetPassword, sendResetLink } from './reset-password';
import { signUp } from './sign-up';
import { resendEmail, verifyEmail } from './verify-email';
import { correctPhone, resendCode, verifyCode } from './verify-phone';

const { resendAfterSeconds } = ACCOUNT_RULES;

const done = (language: Language, what: keyof Messages['accountMessages']['done']) => ({
  message: translatorFor(language)(`accountMessages.done.${what}`),
});

const sent = (language: Language, what: 'link' | 'code') => ({
  message: translatorFor(language)(`accountMessages.sent.${what}`),
  resendAfterSeconds,
});

export const verificationRoutes = [
  route(accountEndpoints.signUp, async ({ services, body, origin, language }) => ({
    ...(await signUp(services, body, { origin, language })),
    ...done(language, 'signedUp'),
    resendAfterSeconds,
  })),

  route(accountEndpoints.resendEmail, async ({ services, body, language }) => {
    await resendEmail(services, body.email);
    return sent(language, 'link');
  }),

  route(accountEndpoints.verifyEmail, async ({ services, body, origin, language }) => {
    await verifyEmail(services, body.token, origin);
    return done(language, 'emailVerified');
  }),

  route(accountEndpoints.resendCode, async ({ services, body, language }) => {
    await resendCode(services, body.phoneNbr);
    return sent(language, 'code');
  }),

  route(accountEndpoints.verifyCode, async ({ services, body, origin, language }) => ({
    ...(await verifyCode(services, body, origin)),
    ...done(language, 'phoneVerified'),
  })),

  route(ownAccountEndpoints.correctPhone, async ({ services, caller, body }) => {
    await correctPhone(services, caller, body.phoneNbr);
    return describeSession(services, caller.sessionId);
  }),

  route(accountEndpoints.sendResetLink, async ({ services, body, language }) => {
    await sendResetLink(services, body.username);
    return sent(language, 'link');
  }),

  route(accountEndpoints.resetPassword, async ({ services, body, origin, language }) => {
    await resetPassword(services, body, origin);
    return done(language, 'passwordReset');
  }),
];
