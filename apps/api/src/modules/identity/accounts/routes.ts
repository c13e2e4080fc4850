import { ownAccountEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { describeSession } from '../sessions/describe-session';
import { changePassword } from './change-password';
import { updateAccount } from './update-account';

export const ownAccountRoutes = [
  route(ownAccountEndpoints.updateAccount, async ({ services, caller, body }) => {
    await updateAccount(services.db, caller, body);
    return describeSession(services, caller.sessionId);
  }),

  route(ownAccountEndpoints.changePassword, ({ services, caller, body }) =>
    changePassword(services, caller, body),
  ),
];
