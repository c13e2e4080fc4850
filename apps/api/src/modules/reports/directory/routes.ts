import { outletCalls, terminalCalls } from '@tajir/contracts';
import { reportRoutes } from '../serving/report-routes';
import { exportMerchantsRoute } from './export-merchants';
import { outlets } from './served-outlets';
import { terminals } from './served-terminals';

export const directoryRoutes = [
  exportMerchantsRoute,
  ...reportRoutes(outlets, outletCalls),
  ...reportRoutes(terminals, terminalCalls),
];
