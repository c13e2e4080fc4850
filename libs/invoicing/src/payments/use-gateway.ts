import { useSession } from '@tajir/auth-session';

/** What `{gateway}` stands for in a path. Where none is set up, the server answers with the reason. */
export function useGateway(): string {
  return useSession().permissions?.gateway ?? 'none';
}
