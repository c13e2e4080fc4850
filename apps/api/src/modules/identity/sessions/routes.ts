import { institutionEndpoints, ownAccountEndpoints, sessionEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { describeSession } from './describe-session';
import { listInstitutions } from '../institutions';
import { listDevices, signOutDevice } from './devices';
import { refreshTokens } from './refresh-tokens';
import { selectInstitution } from './select-institution';
import { selectMerchant } from './select-merchant';
import { signIn } from './sign-in';

export const sessionRoutes = [
  route(institutionEndpoints.listInstitutions, ({ services, query }) =>
    listInstitutions(services.db, query),
  ),

  route(sessionEndpoints.signIn, ({ services, body, origin }) => signIn(services, body, origin)),

  route(sessionEndpoints.refreshTokens, ({ services, body, origin }) =>
    refreshTokens(services, body.refreshToken, origin),
  ),

  route(sessionEndpoints.getSession, ({ services, caller }) =>
    describeSession(services, caller.sessionId),
  ),

  route(sessionEndpoints.selectInstitution, async ({ services, caller, body }) => {
    await selectInstitution(services.db, caller, body.code);
    return describeSession(services, caller.sessionId);
  }),

  route(sessionEndpoints.selectMerchant, async ({ services, caller, body }) => {
    await selectMerchant(services.db, caller, body.merchantId);
    return describeSession(services, caller.sessionId);
  }),

  route(sessionEndpoints.logOut, ({ services, caller }) =>
    signOutDevice(services, caller, caller.sessionId),
  ),

  route(ownAccountEndpoints.listDevices, ({ services, caller, query }) =>
    listDevices(services, caller, query),
  ),

  route(ownAccountEndpoints.signOutDevice, ({ services, caller, params }) =>
    signOutDevice(services, caller, params.id),
  ),
];
