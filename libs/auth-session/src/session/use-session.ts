import type { Session } from '@tajir/contracts';
import { createContext, use } from 'react';

export const SessionContext = createContext<Session | null>(null);

/** Who is signed in. Only for screens under the guard, which are gone before the session is. */
export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession was called outside the signed-in routes.');
  return session;
}
