import { call } from '@tajir/api-client';
import { listAll, useSession } from '@tajir/auth-session';
import { merchantEndpoints, type Outlet } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

/** A merchant's outlets by name, for staff to filter by. Empty until they have loaded. */
export function useMerchantOutlets(merchantId: string | null): Outlet[] {
  const { env } = useSession().institution;

  const { data = [] } = useQuery([env, merchantId], async (signal) => {
    if (merchantId === null) return [];
    const body = { env, merchantId, sort: 'outletName' } as const;
    return listAll((page) =>
      call(merchantEndpoints.listOutlets, { body: { ...body, ...page } }, { signal }),
    );
  });
  return data;
}
