import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { LIMITS, merchantEndpoints, type Outlet, type Page } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

/** A merchant's outlets by name, for staff to filter by. Empty until they have loaded. */
export function useMerchantOutlets(merchantId: string | null): Outlet[] {
  const { env } = useSession().institution;

  const { data = [] } = useQuery([env, merchantId], async (signal) => {
    const outlets: Outlet[] = [];
    if (merchantId === null) return outlets;

    let cursor: string | null = null;
    do {
      const body = { env, merchantId, sort: 'outletName' as const, limit: LIMITS.pageRows, cursor };
      const page: Page<Outlet> = await call(merchantEndpoints.listOutlets, { body }, { signal });
      outlets.push(...page.data);
      cursor = page.nextCursor;
    } while (cursor);
    return outlets;
  });
  return data;
}
