import { LinkToken } from '@tajir/contracts';
import { useSearchParams } from 'react-router';
import * as v from 'valibot';

/** The token of the emailed link that opened this screen, unless a mail program mangled it. */
export function useLinkToken(): string | undefined {
  const [search] = useSearchParams();
  const token = v.safeParse(LinkToken, search.get('token'));
  return token.success ? token.output : undefined;
}
