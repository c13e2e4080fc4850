import { call } from '@tajir/api-client';
import { merchantEndpoints } from '@tajir/contracts';
import { LoadingPlaceholder, showErrorToast } from '@tajir/ui-kit';
import { useEffect, useState, type ReactNode } from 'react';
import { listAll } from '../list-all';
import { useSession } from '../session/use-session';
import { dashboardSlice } from '../state/dashboard-slice';

async function loadOutlets(merchantId: string, env: string, signal: AbortSignal) {
  const outlets = await listAll((page) =>
    call(
      merchantEndpoints.listOutlets,
      { body: { merchantId, env, sort: 'outletName', ...page } },
      { signal },
    ),
  );
  dashboardSlice.update(({ outletId }) => ({
    outlets,
    outletId: outlets.some((outlet) => outlet.outletId === outletId) ? outletId : null,
  }));
}

/**
 * Loads the merchant's outlets. A remembered selection may no longer be among them, so with one,
 * the screens wait until it has been checked.
 */
export function WithOutlets({ children }: { children: ReactNode }) {
  const { merchantId, institution } = useSession();
  const [isChecking, setIsChecking] = useState(() => dashboardSlice.read().outletId !== null);

  useEffect(() => {
    if (merchantId === null) return;
    const loading = new AbortController();
    const { signal } = loading;
    void loadOutlets(merchantId, institution.env, signal)
      .catch((error: unknown) => signal.aborted || showErrorToast(error))
      .then(() => signal.aborted || setIsChecking(false));
    return () => loading.abort();
  }, [merchantId, institution.env]);

  return isChecking ? <LoadingPlaceholder /> : children;
}
