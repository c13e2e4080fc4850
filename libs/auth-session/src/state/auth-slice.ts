import { Session } from '@tajir/contracts';
import * as v from 'valibot';
import { defineSlice } from './define-slice';
import { ResendWait } from './resend-wait';

const UNVERIFIED = 1;
const VERIFIED = 2;

const { id, ...profileFields } = Session.entries;

const AuthState = v.object({
  isLoggedIn: v.literal(true),
  token: v.string(),
  refreshToken: v.string(),
  isEmailVerified: v.number(),
  isMobileVerified: v.number(),
  ...ResendWait.entries,
  isResendOtpAvailable: v.optional(v.boolean(), true),
  _id: id,
  ...profileFields,
});
export type AuthState = v.InferOutput<typeof AuthState>;

type TokenPair = Pick<AuthState, 'token' | 'refreshToken'>;

/** Null while nobody is signed in. */
export const authSlice = defineSlice('auth', v.nullable(AuthState), null);

/** `kept` gives what a session does not hold: the tokens, and any wait to resend. */
export function toAuthState(session: Session, kept: TokenPair): AuthState {
  const hasVerifiedEmail = session.currentStage !== 'verifyEmail';
  const hasVerifiedPhone = hasVerifiedEmail && session.currentStage !== 'verifyPhone';
  return v.parse(AuthState, {
    ...kept,
    ...session,
    _id: session.id,
    isLoggedIn: true,
    isEmailVerified: hasVerifiedEmail ? VERIFIED : UNVERIFIED,
    isMobileVerified: hasVerifiedPhone ? VERIFIED : UNVERIFIED,
  });
}

export function toSession(auth: AuthState): Session {
  return v.parse(Session, { ...auth, id: auth._id });
}
