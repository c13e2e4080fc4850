import { applicationOf, requestEndpoints as endpoints, sessionEndpoints } from '@tajir/contracts';
import { addUser, importRows } from '../support/seed';

export const tryAsking = (user, requestType, fields = {}) =>
  user.call(endpoints.createRequest, { body: { requestType, ...fields } });
export const ask = (user, requestType, fields = {}) =>
  user.ok(endpoints.createRequest, { body: { requestType, ...fields } });
export const tryChange = (user, { id }, change) =>
  user.call(endpoints.updateRequest, { body: { id, ...change } });
export const change = (user, { id }, fields) =>
  user.ok(endpoints.updateRequest, { body: { id, ...fields } });
export const read = (user, { id }) => user.ok(endpoints.getRequest, { params: { id } });
export const sessionOf = (user) => user.ok(sessionEndpoints.getSession);
export const COMPLETED = { status: 'COMPLETED' };

let lastMerchant = 0;

/** A new merchant with two outlets and, unless `flags` say otherwise, only POS. */
export async function openMerchant(server, flags = {}) {
  const merchantId = `DESK${++lastMerchant}`;
  const [outletId, otherOutletId] = [`${merchantId}-A`, `${merchantId}-B`];
  await importRows(server, merchantId, [{ outletId }, { outletId: otherOutletId }]);
  await server.db
    .updateTable('merchants')
    .set({ is_pos_enabled: true, ...flags })
    .where('code', '=', merchantId)
    .execute();

  async function hire(role, outlets?) {
    const email = `${role}@${merchantId.toLowerCase()}.example`;
    await addUser(server, email, role, { merchantId, outlets });
    return { ...(await server.signIn(email, { application: applicationOf(role) })), email };
  }
  return { ...(await hire('owner')), merchantId, outletId, otherOutletId, hire };
}
