import { Outlet } from '@tajir/contracts';
import * as v from 'valibot';
import { defineSlice } from './define-slice';

const DashboardState = v.object({
  outlets: v.array(Outlet),
  /** The processor's code of the selected outlet; null for all of them. */
  outletId: v.nullable(v.string()),
});

export const dashboardSlice = defineSlice('dashboard', DashboardState, {
  outlets: [],
  outletId: null,
});
