import { institutionEndpoints, sessionEndpoints } from '@tajir/contracts';
import { route } from '../../platform/http/route';
import { describeSession } from './describe-session';
import { listInstitutions } from './institutions';
import { logOut } from './log-out';
import { refreshTokens } from './refresh-tokens';
import { selectInstitution } from './select-institution';
import { signIn } from './sign-in';

export const identityRoutes = [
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

  route(sessionEndpoints.logOut, ({ services, caller }) => logOut(services, caller)),
];
