import { useMemo, useRef } from 'react';
import { createPath, Navigate, Outlet, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { authSlice, toSession, type AuthState } from '../state/auth-slice';
import { keepUnchanged } from '../state/keep-unchanged';
import { sessionEnding } from './session-actions';
import { useSavedLanguage } from './use-saved-language';
import { SessionContext } from './use-session';

function ToSignIn() {
  const location = useLocation();
  const { isByChoice, nextPath } = useStore(sessionEnding);
  const returnTo = isByChoice ? undefined : createPath(location);
  return <Navigate to={nextPath} state={returnTo} replace />;
}

function SignedIn({ auth }: { auth: AuthState }) {
  // New tokens make a new `auth`, but must not make a new session.
  const previous = useRef<unknown>(null);
  const session = useMemo(() => keepUnchanged(previous.current, toSession(auth)), [auth]);
  previous.current = session;
  useSavedLanguage();

  return (
    <SessionContext value={session}>
      <Outlet />
    </SessionContext>
  );
}

/** The guard above every signed-in route. */
export function RequireSession() {
  const auth = authSlice.useValue();
  return auth ? <SignedIn key={auth._id} auth={auth} /> : <ToSignIn />;
}
