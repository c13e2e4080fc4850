import { Session } from '@tajir/contracts';
import * as v from 'valibot';
import { defineSlice } from './define-slice';

const VERIFIED = 2;

const { id, ...profileFields } = Session.entries;

const AuthState = v.object({
  isLoggedIn: v.literal(true),
  token: v.string(),
  refreshToken: v.string(),
  isEmailVerified: v.number(),
  isMobileVerified: v.number(),
  _id: id,
  ...profileFields,
});
export type AuthState = v.InferOutput<typeof AuthState>;

export type TokenPair = Pick<AuthState, 'token' | 'refreshToken'>;

/** Null while nobody is signed in. */
export const authSlice = defineSlice('auth', v.nullable(AuthState), null);

export function toAuthState(session: Session, { token, refreshToken }: TokenPair): AuthState {
  return v.parse(AuthState, {
    ...session,
    _id: session.id,
    isLoggedIn: true,
    isEmailVerified: VERIFIED,
    isMobileVerified: VERIFIED,
    token,
    refreshToken,
  });
}

export function toSession(auth: AuthState): Session {
  return v.parse(Session, { ...auth, id: auth._id });
}
