import { call, type CallOptions } from '@tajir/api-client';
import { merchantEndpoints } from '@tajir/contracts';
import { LoadingPlaceholder, showErrorToast } from '@tajir/ui-kit';
import { useEffect, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { listAll } from '../list-all';
import { useSession } from '../session/use-session';
import { dashboardSlice } from '../state/dashboard-slice';

async function loadOutlets(merchantId: string, env: string, options: CallOptions) {
  const outlets = await listAll((page) =>
    call(
      merchantEndpoints.listOutlets,
      { body: { merchantId, env, sort: 'outletName', ...page } },
      options,
    ),
  );
  dashboardSlice.update(({ outletId }) => ({
    outlets,
    outletId: outlets.some((outlet) => outlet.outletId === outletId) ? outletId : null,
  }));
}

/** A remembered selection may no longer be among the outlets, so with one, the screens wait. */
function OutletsLoader({ children }: { children: ReactNode }) {
  const { merchantId, institution } = useSession();
  const [isChecking, setIsChecking] = useState(() => dashboardSlice.read().outletId !== null);

  useEffect(() => {
    if (merchantId === null) return;
    const loading = new AbortController();
    const { signal } = loading;
    const load = (silent: boolean) => loadOutlets(merchantId, institution.env, { signal, silent });

    void load(false)
      .catch((error: unknown) => signal.aborted || showErrorToast(error))
      .then(() => signal.aborted || setIsChecking(false));
    // An import may have added outlets meanwhile. If this fails, those in hand still serve.
    addEventListener('focus', () => void load(true).catch(() => undefined), { signal });
    return () => loading.abort();
  }, [merchantId, institution.env]);

  return isChecking ? <LoadingPlaceholder /> : children;
}

/** Loads the merchant's outlets. A switch of merchant, in any tab, starts the screens afresh. */
export function WithOutlets({ children }: { children: ReactNode }) {
  const { merchantId } = useSession();
  const { pathname, search } = useLocation();
  const [shownId, setShownId] = useState(merchantId);

  if (shownId !== merchantId) {
    // The address may name a terminal or a record of the merchant being left.
    if (search) return <Navigate to={pathname} replace />;
    setShownId(merchantId);
  }
  return <OutletsLoader key={merchantId}>{children}</OutletsLoader>;
}
