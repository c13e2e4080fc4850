import { call, connectCredentials } from '@tajir/api-client';
import { sessionEndpoints, type Session } from '@tajir/contracts';
import { createStore } from 'zustand/vanilla';
import { forgetInput } from '../idle/last-input';
import { authSlice, toAuthState, type TokenPair } from '../state/auth-slice';
import { resetState } from '../state/root-store';

const LOG_OUT_TIMEOUT_MS = 5000;

interface SessionEnding {
  /** Why the session ended, where that was not the user's own wish. */
  notice: string | null;
  /** After a log-out the next user may be someone else, who should not land on this one's page. */
  isByChoice: boolean;
}

/** How this tab's last session ended, for the sign-in screen to tell. */
export const sessionEnding = createStore<SessionEnding>(() => ({
  notice: null,
  isByChoice: false,
}));

export function beginSession(session: Session, tokens: TokenPair): void {
  sessionEnding.setState(sessionEnding.getInitialState());
  resetState({ auth: toAuthState(session, tokens) });
}

function endSession(notice: string | null) {
  sessionEnding.setState({ notice, isByChoice: notice === null });
  forgetInput();
  resetState();
}

/** Ends the session in every tab. An unreachable server does not keep anyone signed in here. */
export async function logOut(notice: string | null = null): Promise<void> {
  const signal = AbortSignal.timeout(LOG_OUT_TIMEOUT_MS);
  await call(sessionEndpoints.logOut, {}, { signal }).catch(() => undefined);
  endSession(notice);
}

export function storeSession(session: Session): void {
  authSlice.update((auth) => (auth?._id === session.id ? toAuthState(session, auth) : auth));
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
  });
  await refreshSession();
}
