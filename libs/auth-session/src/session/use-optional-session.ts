import type { Session } from '@tajir/contracts';
import { authSlice, toSession } from '../state/auth-slice';

/** For public screens, which anyone may open, signed in or not. */
export function useOptionalSession(): Session | null {
  const auth = authSlice.useValue();
  return auth && toSession(auth);
}
