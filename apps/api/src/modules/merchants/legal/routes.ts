import { legalEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { getDefaultInstitution } from '../../identity';
import { getLegalText, replaceLegalText, restoreLegalText } from './legal-texts';

export const legalRoutes = [
  route(legalEndpoints.getLegalText, async ({ services, params, query }) =>
    getLegalText(services.db, await getDefaultInstitution(services, query.fiCode), params),
  ),

  route(legalEndpoints.replaceLegalText, ({ services, caller, params, body }) =>
    replaceLegalText(services, caller, params, body.text),
  ),

  route(legalEndpoints.restoreLegalText, ({ services, caller, params }) =>
    restoreLegalText(services.db, caller, params),
  ),
];
