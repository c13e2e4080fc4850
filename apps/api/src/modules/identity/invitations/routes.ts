import { teamEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { acceptInvitation, getOpenInvitation } from './accept-invitation';

export const inviteeRoutes = [
  route(teamEndpoints.readInvitation, ({ services, body }) =>
    getOpenInvitation(services, services.db, body.token),
  ),

  route(teamEndpoints.acceptInvitation, ({ services, body, origin, language }) =>
    acceptInvitation(services, body, { origin, language }),
  ),
];
