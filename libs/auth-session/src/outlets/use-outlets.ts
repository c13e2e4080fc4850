import type { Outlet } from '@tajir/contracts';
import { dashboardSlice } from '../state/dashboard-slice';

/** The outlets that the signed-in merchant user may see, by name. Staff have none. */
export function useOutlets(): Outlet[] {
  return dashboardSlice.useValue().outlets;
}

/** Null stands for all outlets. */
export function useSelectedOutlet(): Outlet | null {
  const { outlets, outletId } = dashboardSlice.useValue();
  return outlets.find((outlet) => outlet.outletId === outletId) ?? null;
}
