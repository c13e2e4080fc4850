import { teamEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { acceptInvitation, readInvitation } from './accept-invitation';

export const inviteeRoutes = [
  route(teamEndpoints.readInvitation, ({ services, body }) => readInvitation(services, body.token)),

  route(teamEndpoints.acceptInvitation, ({ services, body, origin, language }) =>
    acceptInvitation(services, { ...body, language }, origin),
  ),
];
