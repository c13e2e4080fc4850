import { managerEndpoints, type ManagerChange } from '@tajir/contracts';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { fieldRefusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { changeStaff, inviteStaff, parsePhone } from '../../identity';
import { getManager, listManagers, lockManager, readManager } from './manager-rows';
import { removeManager } from './remove-manager';

const phoneOf = (typed: string | null | undefined, { institution }: Caller) =>
  typed ? parsePhone(typed, institution, 'phone') : null;

async function updateManager(services: Services, caller: Caller, request: ManagerChange) {
  const { userType, firstName, lastName, email } = request;
  const id = request.id ?? request._id;
  if (!id) throw fieldRefusal('id', 'required');
  const phone = request.phone === undefined ? undefined : phoneOf(request.phone, caller);

  await services.db.transaction().execute(async (trx) => {
    const user = await lockManager(trx, caller, id);
    const change = { userType, firstName, lastName, email, phone };
    await changeStaff(services, trx, { caller, user }, change);
  });
  return getManager(services, caller, id);
}

export const managerRoutes = [
  route(managerEndpoints.listManagers, ({ services, caller, query }) =>
    listManagers(services, caller, query),
  ),

  route(managerEndpoints.listInstitutionManagers, ({ services, caller, query }) =>
    listManagers(services, caller, query),
  ),

  route(managerEndpoints.getManager, ({ services, caller, params }) =>
    readManager(services, caller, params.id),
  ),

  route(managerEndpoints.createManager, async ({ services, caller, body, language }) => {
    const { userType, firstName, lastName, email } = body;
    const details = { userType, firstName, lastName, email, phone: phoneOf(body.phone, caller) };
    return getManager(services, caller, await inviteStaff(services, caller, details, language));
  }),

  route(managerEndpoints.updateManager, ({ services, caller, body }) =>
    updateManager(services, caller, body),
  ),

  route(managerEndpoints.removeManager, ({ services, caller, params, query }) =>
    removeManager(services, caller, params.id, query.successorId),
  ),
];
