import { dashboardEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { askingOf } from '../serving/report-routes';
import { readDashboard } from './read-dashboard';

export const dashboardRoutes = [
  route(dashboardEndpoints.getDashboard, async (call) =>
    readDashboard(await askingOf(call, call.body), call.body),
  ),
];
