import { useSession } from '@tajir/auth-session';

/** What `{gateway}` stands for in a path. A merchant that has none may name any, and is told so. */
export function useGateway(): string {
  return useSession().permissions?.gateway ?? 'sandbox';
}
