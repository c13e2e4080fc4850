import { outletCalls, terminalCalls } from '@tajir/contracts';
import { reportRoutes } from '../serving/report-routes';
import { outlets } from './served-outlets';
import { terminals } from './served-terminals';

export const directoryRoutes = [
  ...reportRoutes(outlets, outletCalls),
  ...reportRoutes(terminals, terminalCalls),
];
