import { userEndpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import {
  ACTIVATE,
  blockChange,
  changeStanding,
  lockChange,
  RESEND_INVITATION,
  RESET_TWO_STEP,
} from './change-standing';
import { findUser, getUser, listUsers } from './queries';
import { removeUser } from './remove-user';

export const userRoutes = [
  route(userEndpoints.findUser, ({ services, caller, params }) =>
    findUser(services, caller, params.username),
  ),

  route(userEndpoints.removeUser, ({ services, caller, params }) =>
    removeUser(services, caller, params.email),
  ),

  route(userEndpoints.listUsers, ({ services, caller, query }) =>
    listUsers(services, caller, query),
  ),

  route(userEndpoints.getUser, ({ services, caller, params }) =>
    getUser(services, caller, params.id),
  ),

  route(userEndpoints.setUserLock, async ({ services, caller, params, body }) => {
    await changeStanding(services, caller, params.accountId, lockChange(body));
    return getUser(services, caller, params.accountId);
  }),

  route(userEndpoints.blockUser, async ({ services, caller, params, body }) => {
    await changeStanding(services, caller, params.id, blockChange(body));
    return getUser(services, caller, params.id);
  }),

  route(userEndpoints.resetTwoStep, async ({ services, caller, params }) => {
    await changeStanding(services, caller, params.id, RESET_TWO_STEP);
    return getUser(services, caller, params.id);
  }),

  route(userEndpoints.resendStaffInvitation, async ({ services, caller, params }) => {
    await changeStanding(services, caller, params.id, RESEND_INVITATION);
    return getUser(services, caller, params.id);
  }),

  route(userEndpoints.activateUser, async ({ services, caller, params }) => {
    await changeStanding(services, caller, params.id, ACTIVATE);
    return getUser(services, caller, params.id);
  }),
];
