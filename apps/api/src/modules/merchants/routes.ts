import { merchantEndpoints } from '@tajir/contracts';
import { route } from '../../platform/http/route';
import { listMerchants, listOutlets } from './directory';

export const merchantRoutes = [
  route(merchantEndpoints.listMerchants, ({ services, caller, body }) =>
    listMerchants(services.db, caller, body),
  ),

  route(merchantEndpoints.listOutlets, ({ services, caller, body }) =>
    listOutlets(services.db, caller, body),
  ),
];
