import {
  accountEndpoints,
  applicationEndpoints,
  institutionSettingsEndpoints as settings,
  managerEndpoints as managers,
  merchantEndpoints,
  ownAccountEndpoints,
  reviewEndpoints,
  sessionEndpoints,
  teamEndpoints,
  userEndpoints as users,
} from '@tajir/contracts';
import { generate } from 'otplib';
import { describe, expect, it } from 'vitest';
import { inactivityJob } from '../../src/modules/identity/users/inactivity';
import { outcomeOf, readyDraft } from '../support/applications';
import { messagesTo, newestToken } from '../support/inbox';
import { addUser, importRows } from '../support/seed';
import { credentialsOf, signInOutcome } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

const { password } = credentialsOf('any');
const NAME = { firstName: 'Huda', lastName: 'Karim' };
const asAdmin = () => server.signIn('admin@bank.example');
const outcome = async (client, endpoint, input?) => outcomeOf(await client.call(endpoint, input));
const accept = (token) =>
  outcome(server.nobody, teamEndpoints.acceptInvitation, { body: { token, ...NAME, password } });

let count = 0;

async function invite(fields = {}) {
  const body = { ...NAME, email: `manager-${(count += 1)}@bank.example`, ...fields };
  return (await asAdmin()).ok(managers.createManager, { body });
}

async function join(email) {
  await accept(await newestToken(server, email));
  return server.signIn(email);
}

async function lastAudit(action) {
  const entries = server.db.selectFrom('audit_log').select('details').where('action', '=', action);
  return (await entries.orderBy('id', 'desc').executeTakeFirst()).details;
}

describe('a new manager', () => {
  it('is invited to the back office, and can sign in only after accepting', async () => {
    const manager = await invite({ phone: '٠٧٧٠ ١٢٣ ٤٥٦٧', userType: 'representative' });
    const { id, email } = manager;
    expect(manager).toMatchObject({
      _id: id,
      fiCode: 'DEMO',
      phone: '+9647701234567',
      status: 'invited',
    });
    expect(await signInOutcome(server, email)).toBe('INVALID_CREDENTIALS');

    const [{ text }] = await messagesTo(server, email);
    expect(text).toContain(`${server.urls['back-office']}/#/accept-invitation?token=`);
    const token = await newestToken(server, email);
    expect(await server.nobody.ok(teamEndpoints.readInvitation, { body: { token } })).toEqual({
      ...NAME,
      email,
      businessName: 'Two Rivers Bank',
      role: 'representative',
    });

    expect([await accept(token), await accept(token)]).toEqual([201, '400 LINK_USED']);
    expect((await server.signIn(email)).session).toMatchObject({ id, userType: 'representative' });
    expect(await outcome(await asAdmin(), users.resendStaffInvitation, { params: { id } })).toBe(
      '409 ALREADY_JOINED',
    );
  });

  it('can also be posted with a trailing slash', async () => {
    const { access_token } = (await asAdmin()).session;
    const answer = await fetch(`${server.url}/api/relationManager/`, {
      method: 'POST',
      headers: { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ ...NAME, email: 'slash@bank.example', fiCode: 'DEMO' }),
    });
    expect(await answer.json()).toMatchObject({ userType: 'relationship_manager' });
  });

  it.each([
    [{ email: 'OWNER@market.example' }, '409 EMAIL_TAKEN'],
    [{ phone: '07700000901' }, '409 PHONE_TAKEN'],
    [{ phone: '0770 123' }, { phone: expect.any(String) }],
    [{ userType: 'admin' }, { userType: expect.any(String) }],
    [{ fiCode: 'OTHER' }, '404 NOT_FOUND'],
  ])('is refused with %o', async (fields, refusal) => {
    const body = { ...NAME, email: 'refused@bank.example', ...fields };
    expect(await outcome(await asAdmin(), managers.createManager, { body })).toEqual(refusal);
  });

  it('has only the newest link, whether an admin or "forgot password" sent it', async () => {
    const { id, email } = await invite();
    const first = await newestToken(server, email);
    await (await asAdmin()).ok(users.resendStaffInvitation, { params: { id } });
    const second = await newestToken(server, email);
    await server.nobody.ok(accountEndpoints.sendResetLink, { body: { username: email } });

    expect([await accept(first), await accept(second)]).toEqual(Array(2).fill('400 LINK_INVALID'));
    expect(await accept(await newestToken(server, email))).toBe(201);
  });

  it('cannot join once removed', async () => {
    const { id, email } = await invite();
    await (await asAdmin()).ok(managers.removeManager, { params: { id } });
    expect(await accept(await newestToken(server, email))).toBe('400 LINK_INVALID');
  });

  it('gets no code at the phone that an admin typed', async () => {
    const { email, phone } = await invite({ phone: '07701234000' });
    await join(email);
    await server.nobody.ok(accountEndpoints.resendCode, { body: { phoneNbr: phone } });
    expect(await messagesTo(server, phone)).toEqual([]);
  });
});

describe('changing a manager', () => {
  it('touches only what was sent, and audits the difference', async () => {
    const { _id, email } = await invite({ phone: '07701234001' });
    const body = { _id, email, firstName: 'Hiba', userType: 'representative' };

    expect(await (await asAdmin()).ok(managers.updateManager, { body })).toMatchObject({
      ...body,
      lastName: 'Karim',
      phone: '+9647701234001',
    });
    expect(await lastAudit('user.changed')).toEqual({
      before: { firstName: 'Huda', userType: 'relationship_manager' },
      after: { firstName: 'Hiba', userType: 'representative' },
    });
  });

  it('shuts the account until a new email has been proved', async () => {
    const { id, email } = await invite();
    const [admin, manager] = [await asAdmin(), await join(email)];
    const move = (to) => outcome(admin, managers.updateManager, { body: { id, email: to } });

    expect(await move('rm@bank.example')).toBe('409 EMAIL_TAKEN');
    expect(await move('moved@bank.example')).toBe(200);
    expect(await outcome(manager, sessionEndpoints.getSession)).toBe('401 SESSION_ENDED');
    expect(await signInOutcome(server, 'moved@bank.example')).toBe('INVALID_CREDENTIALS');
    expect((await join('moved@bank.example')).session.id).toBe(id);
  });

  it('does not reach an admin', async () => {
    const admin = await asAdmin();
    const body = { id: (await server.signIn('checker@bank.example')).session.id, firstName: 'X' };
    expect(await outcome(admin, managers.updateManager, { body })).toBe('404 NOT_FOUND');
  });
});

it('tells a merchant how to reach its own manager, and no more', async () => {
  const owner = await server.signIn('owner@market.example');
  const params = owner.session.relationManager;
  expect(await owner.ok(managers.getManager, { params })).toEqual({
    ...params,
    _id: params.id,
    fiCode: 'DEMO',
    userType: 'relationship_manager',
  });
});

describe('removing a manager', () => {
  async function busyManager(merchantId) {
    const email = `${merchantId.toLowerCase()}@bank.example`;
    await importRows(server, merchantId, [{}]);
    await addUser(server, email, 'relationship_manager', { merchantId });
    const client = await server.signIn(email);
    return { client, params: client.session, draft: await readyDraft(client) };
  }

  it('hands merchants and open applications to a successor, who must be named', async () => {
    const { client, params, draft } = await busyManager('HANDED');
    const [admin, successor] = [await asAdmin(), await join((await invite()).email)];
    const remove = (successorId?) =>
      outcome(admin, managers.removeManager, { params, query: { successorId } });

    expect(await remove()).toBe('409 HAND_OVER_REQUIRED');
    expect(await outcome(client, users.removeUser, { params })).toBe('409 HAND_OVER_REQUIRED');
    for (const wrong of [params.id, admin.session.id, 'someone']) {
      expect(await remove(wrong)).toHaveProperty('successorId');
    }
    expect(await remove(successor.session.id)).toBe(204);

    expect(await outcome(client, sessionEndpoints.getSession)).toBe('403 ACCOUNT_REMOVED');
    expect(await successor.ok(merchantEndpoints.listMerchants, { body: {} })).toMatchObject({
      data: [{ merchantId: 'HANDED' }],
    });
    await successor.ok(applicationEndpoints.submitApplication, { ...draft, body: {} });
    expect(await admin.ok(reviewEndpoints.getApplicationReview, draft)).toMatchObject({
      createdBy: params.email,
      relationManagerId: successor.session.id,
    });
  });

  it('may leave them to nobody', async () => {
    const { params, draft } = await busyManager('LEFT');
    const admin = await asAdmin();
    await admin.ok(managers.removeManager, { params, query: { successorId: 'nobody' } });

    expect(await admin.ok(reviewEndpoints.getApplicationReview, draft)).toHaveProperty(
      'relationManagerId',
      null,
    );
    expect(await lastAudit('user.handed_over')).toMatchObject({ merchantCount: 1 });
  });
});

it("resets another's two-step sign-in, signs them out and tells them", async () => {
  const email = 'owner@books.example';
  const [admin, owner] = [await asAdmin(), await server.signIn(email)];
  const reset = ({ session }) => outcome(admin, users.resetTwoStep, { params: session });
  expect([await reset(owner), await reset(admin)]).toEqual([
    '409 TWO_STEP_IS_OFF',
    '409 NOT_ON_ONESELF',
  ]);

  const { secret } = await owner.ok(ownAccountEndpoints.beginTwoStep, { body: { password } });
  await owner.ok(ownAccountEndpoints.confirmTwoStep, {
    body: { code: await generate({ secret }) },
  });
  expect(await reset(owner)).toBe(200);

  expect(await outcome(owner, sessionEndpoints.getSession)).toBe('401 SESSION_ENDED');
  expect(await signInOutcome(server, email)).toBe('OK');
  expect((await messagesTo(server, email))[0].subject).toBe('An admin reset your two-step sign-in');
});

it("lists one merchant's users", async () => {
  const query = { merchantId: '100000001', sort: 'email' };
  expect((await (await asAdmin()).ok(users.listUsers, { query })).data).toMatchObject([
    { email: 'cashier@market.example' },
    { email: 'owner@market.example' },
  ]);
});

it('keeps an institution from losing its last admin unawares, and one who is only invited does not count', async () => {
  const root = await server.signIn('super@bank.example');
  await root.ok(settings.createInstitution, { body: { code: 'TIGRIS', name: 'Tigris Bank' } });
  await root.ok(sessionEndpoints.selectInstitution, { body: { code: 'TIGRIS' } });
  const inviteAdmin = (email) => root.ok(settings.inviteAdmin, { body: { ...NAME, email } });
  const params = await inviteAdmin('first@bank.example');
  expect((await join(params.email)).session.institution.code).toBe('TIGRIS');
  await inviteAdmin('second@bank.example');

  expect(await root.ok(users.getUser, { params })).toHaveProperty('isLastAdmin', true);
  expect(await outcome(root, users.removeUser, { params })).toBe('409 LAST_ADMIN');
  expect(await outcome(root, users.blockUser, { params })).toBe('409 LAST_ADMIN');
  const body = { evenIfLastAdmin: true };
  expect(await outcome(root, users.blockUser, { params, body })).toBe(200);
});

it('lets an invitation expire, but not freeze its account', async () => {
  const { id, email } = await invite();
  server.advanceClock({ minutes: 100 * 24 * 60 });
  await inactivityJob.run(server.services, {});
  expect(await accept(await newestToken(server, email))).toBe('400 LINK_EXPIRED');

  await (await asAdmin()).ok(users.resendStaffInvitation, { params: { id } });
  expect((await join(email)).session.id).toBe(id);
});
