import { ownAccountEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { confirmPassword } from '../accounts/attempts';
import { beginTwoStep, confirmTwoStep, renewRecoveryCodes, turnOffTwoStep } from './set-up';

export const twoStepRoutes = [
  route(endpoints.beginTwoStep, async ({ services, caller, body }) => {
    await confirmPassword(services, caller, body.password);
    return beginTwoStep(services, caller);
  }),

  route(endpoints.confirmTwoStep, ({ services, caller, body }) =>
    confirmTwoStep(services, caller, body.code),
  ),

  route(endpoints.renewRecoveryCodes, async ({ services, caller, body }) => {
    await confirmPassword(services, caller, body.password);
    return renewRecoveryCodes(services, caller);
  }),

  route(endpoints.turnOffTwoStep, async ({ services, caller, body }) => {
    await confirmPassword(services, caller, body.password);
    return turnOffTwoStep(services, caller);
  }),
];
