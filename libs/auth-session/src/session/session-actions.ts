import { call, connectCredentials } from '@tajir/api-client';
import { ACCOUNT_RULES, sessionEndpoints, type Session, type Tokens } from '@tajir/contracts';
import { createStore } from 'zustand/vanilla';
import { forgetInput } from '../idle/last-input';
import { PATHS } from '../portal/paths';
import { authSlice, toAuthState } from '../state/auth-slice';
import { waitFromNow, type ResendWait } from '../state/resend-wait';
import { resetState } from '../state/root-store';

const LOG_OUT_TIMEOUT_MS = 5000;

interface SessionEnding {
  /** Why the session ended, where that was not the user's own wish. */
  notice: string | null;
  /** After a log-out the next user may be someone else, who should not land on this one's page. */
  isByChoice: boolean;
  nextPath: string;
}

/** How this tab's last session ended, for the sign-in screen to tell. */
export const sessionEnding = createStore<SessionEnding>(() => ({
  notice: null,
  isByChoice: false,
  nextPath: PATHS.signIn,
}));

export function beginSession({ access_token, refresh_token, ...session }: Session & Tokens): void {
  const tokens = { token: access_token, refreshToken: refresh_token };
  sessionEnding.setState(sessionEnding.getInitialState());
  resetState({ auth: toAuthState(session, tokens) });
}

/** Forgets a session that the server has already ended. */
export function endSession(notice: string | null, nextPath: string = PATHS.signIn): void {
  sessionEnding.setState({ notice, isByChoice: notice === null, nextPath });
  forgetInput();
  resetState();
}

/** Ends the session in every tab. An unreachable server does not keep anyone signed in here. */
export async function logOut(notice: string | null = null): Promise<void> {
  const signal = AbortSignal.timeout(LOG_OUT_TIMEOUT_MS);
  await call(sessionEndpoints.logOut, {}, { signal }).catch(() => undefined);
  endSession(notice);
}

export function recordResendWait(wait: ResendWait): void {
  authSlice.update((auth) => auth && { ...auth, ...wait, isResendOtpAvailable: false });
}

export function storeSession(session: Session): void {
  const before = authSlice.read();
  if (before?._id !== session.id) return;

  authSlice.update(() => toAuthState(session, before));
  // Verifying the email is what sends the phone its first code.
  if (before.currentStage === 'verifyEmail' && session.currentStage === 'verifyPhone') {
    recordResendWait(waitFromNow(ACCOUNT_RULES.resendAfterSeconds));
  }
}

/** Also counts as activity. A refusal ends the session by itself; other failures can wait. */
export function fetchSession(): Promise<Session | undefined> {
  return call(sessionEndpoints.getSession, {}, { silent: true }).catch(() => undefined);
}

/** Brings the stored session up to date, which moves the user on if their stage has changed. */
export async function refreshSession(): Promise<void> {
  const session = authSlice.read() && (await fetchSession());
  if (session) storeSession(session);
}

/** Lends the stored tokens to the API client, and brings the stored profile up to date. */
export async function resumeSession(): Promise<void> {
  connectCredentials({
    read: authSlice.read,
    write: (tokens) => authSlice.update((auth) => auth && { ...auth, ...tokens }),
    end: ({ message }) => endSession(message),
    outdate: () => void refreshSession(),
  });
  await refreshSession();
}
