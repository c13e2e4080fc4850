import { randomUUID } from 'node:crypto';
import { createUser } from '../../src/modules/identity';
import { signUp, verifiedApplicant } from '../support/applicants';
import { setUpInvoicing } from '../support/gateway-merchant';
import { addUser, importAuthorizations, importRows } from '../support/seed';

/** The merchant that every call is about. Its outlet A has the rows; B has a cashier of its own. */
export const TARGET = { merchantId: 'TARGET', outletId: 'TARGET-A', name: 'Target Trading' };

/** Everyone whom the access test calls as, by their email. */
export const ACTORS = {
  nobody: undefined,

  owner: 'owner@target.example',
  manager: 'manager@target.example',
  accountant: 'accountant@target.example',
  cashier: 'cashier@target.example',
  relationship_manager: 'assigned-rm@bank.example',
  representative: 'assigned-representative@bank.example',
  admin: 'admin@bank.example',
  super_admin: 'super@bank.example',

  otherOutletsCashier: 'cashier-b@target.example',
  otherMerchantsOwner: 'owner@market.example',
  unassignedManager: 'rm@bank.example',
  otherInstitutionsOwner: 'owner@pharmacy.example',
  otherInstitutionsAdmin: 'admin@other.example',

  unverifiedApplicant: 'unverified@stranger.example',
  applicant: 'verified@stranger.example',
};

export const EVERYONE = Object.keys(ACTORS);
export const SIGNED_IN = EVERYONE.filter((actor) => actor !== 'nobody');
export const OWN_PEOPLE = ['owner', 'manager', 'accountant', 'cashier'];
export const ASSIGNED_STAFF = ['relationship_manager', 'representative'];
export const ADMINS = ['admin', 'super_admin'];
export const STRANGERS = [
  'otherMerchantsOwner',
  'unassignedManager',
  'otherInstitutionsOwner',
  'otherInstitutionsAdmin',
];
export const APPLICANTS = ['unverifiedApplicant', 'applicant'];

export const INSIDERS = [...OWN_PEOPLE, ...ASSIGNED_STAFF, ...ADMINS];
export const OTHER_OWNERS = ['otherMerchantsOwner', 'otherInstitutionsOwner'];

/** Who may read a record of the target's outlet A, and who may sell there. */
export const reading = { allowed: INSIDERS, hidden: [...STRANGERS, 'otherOutletsCashier'] };
export const selling = {
  allowed: ['owner', 'manager', 'cashier'],
  hidden: [...OTHER_OWNERS, 'otherOutletsCashier'],
};

export async function seedActors(server) {
  const { merchantId, outletId, name } = TARGET;
  await importRows(server, merchantId, [
    { merchantName: name, outletId },
    { merchantName: name, outletId: 'TARGET-B', transactionDate: '2025-06-01 09:00:00' },
  ]);
  await importAuthorizations(server, merchantId, [{ merchantName: name, outletId }]);
  await server.db
    .updateTable('merchants')
    .set({ is_analytics_enabled: true, group_code: 'TARGET-GROUP', chain_code: 'TARGET-CHAIN' })
    .where('code', '=', merchantId)
    .execute();

  for (const role of [...OWN_PEOPLE, ...ASSIGNED_STAFF]) {
    const outlets = role === 'cashier' ? [outletId] : undefined;
    await addUser(server, ACTORS[role], role, { merchantId, outlets });
  }
  await addUser(server, ACTORS.otherOutletsCashier, 'cashier', {
    merchantId,
    outlets: ['TARGET-B'],
  });
  await addUser(server, ACTORS.otherInstitutionsOwner, 'owner', {
    merchantId: '100000001',
    fiCode: 'OTHER',
  });
  await setUpInvoicing(await server.signIn(ACTORS.admin), merchantId);
  await signUp(server, { email: ACTORS.unverifiedApplicant });
  await verifiedApplicant(server, { email: ACTORS.applicant });
}

/** A new account with the role and standing of this one, for a call that uses an account up. */
export async function addTwinOf({ db }, original) {
  const user = await db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', original)
    .executeTakeFirst();
  const email = `${randomUUID()}.${original}`;
  return { email, id: await createUser(db, { ...user, id: undefined, phone: null, email }) };
}
