import type { Outlet } from '@tajir/contracts';
import { useMemo } from 'react';
import { useSession } from '../session/use-session';
import { dashboardSlice } from '../state/dashboard-slice';

/** The outlets that the signed-in merchant user may see, by name. Staff have none. */
export function useOutlets(): Outlet[] {
  const { merchantId } = useSession();
  const { outlets } = dashboardSlice.useValue();
  // Just after a switch of merchant, the stored ones are still the last merchant's.
  return useMemo(
    () => outlets.filter((outlet) => outlet.merchantId === merchantId),
    [outlets, merchantId],
  );
}

/** Null stands for all outlets. */
export function useSelectedOutlet(): Outlet | null {
  const { outletId } = dashboardSlice.useValue();
  return useOutlets().find((outlet) => outlet.outletId === outletId) ?? null;
}
