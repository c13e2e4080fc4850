import { merchantEndpoints, sessionEndpoints, teamEndpoints as endpoints } from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { messagesTo, newestToken } from '../support/inbox';
import { outcomeOf } from '../support/outcome';
import { credentialsOf, signInOutcome } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const CASHIER = { role: 'cashier', outlets: ['100002'] };

const asOwner = () => server.signIn('owner@market.example');
const invite = (owner, email, access = CASHIER) =>
  owner.call(endpoints.inviteTeamMember, { body: { email, ...access } });

const accept = (token) =>
  outcomeOf(
    server.nobody.call(endpoints.acceptInvitation, {
      body: {
        token,
        firstName: 'Huda',
        lastName: 'Karim',
        password: credentialsOf('any').password,
      },
    }),
  );

async function newMember(owner, email, access?) {
  await invite(owner, email, access);
  await accept(await newestToken(server, email));
  return server.signIn(email);
}

async function outletsOf(client, merchantId = '100000001') {
  const { data } = await client.ok(merchantEndpoints.listOutlets, { body: { merchantId } });
  return data.map(({ outletId }) => outletId);
}

describe('an invitation', () => {
  it('says what it offers, and makes one account with that role and those outlets', async () => {
    const owner = await asOwner();
    await invite(owner, 'huda@market.example');
    const token = await newestToken(server, 'huda@market.example');

    expect(await server.nobody.ok(endpoints.readInvitation, { body: { token } })).toEqual({
      email: 'huda@market.example',
      businessName: 'أسواق النخيل',
      role: 'cashier',
    });
    expect((await Promise.all([accept(token), accept(token)])).toSorted()).toEqual([
      'LINK_USED',
      'OK',
    ]);

    const member = await server.signIn('huda@market.example');
    expect(member.session).toMatchObject({ userType: 'cashier', currentStage: 'active' });
    expect(await outletsOf(member)).toEqual(['100002']);
    expect((await owner.ok(endpoints.listInvitations)).data).toEqual([]);
  });

  it('is void once replaced, withdrawn or a week old', async () => {
    const owner = await asOwner();
    const tokenOfNew = async (email) => {
      const { body } = await invite(owner, email);
      return { id: body.id, token: await newestToken(server, email) };
    };
    const replaced = await tokenOfNew('again@market.example');
    const stale = await tokenOfNew('again@market.example');
    const withdrawn = await tokenOfNew('never@market.example');
    await owner.ok(endpoints.withdrawInvitation, { params: withdrawn });
    server.advanceClock({ minutes: 7 * 24 * 60 });

    expect(await accept(replaced.token)).toBe('LINK_INVALID');
    expect(await accept(withdrawn.token)).toBe('LINK_INVALID');
    expect(await accept(stale.token)).toBe('LINK_EXPIRED');
    expect((await (await asOwner()).ok(endpoints.listInvitations)).data).toMatchObject([
      { email: 'again@market.example', isExpired: true, outlets: [{ outletName: 'فرع الكرادة' }] },
    ]);
  });

  it.each([
    ['owner@fuel.example', CASHIER, 'EMAIL_TAKEN'],
    ['new@market.example', { role: 'owner', outlets: null }, 'VALIDATION_FAILED'],
    ['new@market.example', { role: 'admin', outlets: null }, 'VALIDATION_FAILED'],
    ['new@market.example', { role: 'cashier', outlets: [] }, 'VALIDATION_FAILED'],
    ['new@market.example', { role: 'cashier', outlets: ['200001'] }, 'NOT_FOUND'],
  ])('to %s as %j is refused, and sends nothing', async (email, access, code) => {
    expect(await outcomeOf(invite(await asOwner(), email, access))).toBe(code);
    expect(await messagesTo(server, email)).toEqual([]);
  });
});

describe('a member', () => {
  it('gets a new role and outlets, and is removed, each by their next call', async () => {
    const owner = await asOwner();
    const member = await newMember(owner, 'moving@market.example');
    const params = { id: member.session.id };

    await owner.ok(endpoints.updateTeamMember, {
      params,
      body: { role: 'accountant', outlets: null },
    });
    expect((await member.ok(sessionEndpoints.getSession)).userType).toBe('accountant');
    expect(await outletsOf(member)).toHaveLength(5);

    await owner.ok(endpoints.removeTeamMember, { params });
    expect(await outcomeOf(member.call(sessionEndpoints.getSession))).toBe('ACCOUNT_REMOVED');
    expect(await signInOutcome(server, 'moving@market.example')).toBe('ACCOUNT_REMOVED');
    expect((await newMember(owner, 'moving@market.example')).session.userType).toBe('cashier');
  });

  it('who is the owner cannot be demoted or removed', async () => {
    const owner = await asOwner();
    const params = { id: owner.session.id };

    expect(await outcomeOf(owner.call(endpoints.updateTeamMember, { params, body: CASHIER }))).toBe(
      'NOT_ON_OWNER',
    );
    expect(await outcomeOf(owner.call(endpoints.removeTeamMember, { params }))).toBe(
      'NOT_ON_OWNER',
    );
  });
});

describe('a MAIN and its SUB', () => {
  const [MAIN, SUB] = ['100000900', '100000901'];
  const switchTo = (client, merchantId) =>
    client.call(sessionEndpoints.selectMerchant, { body: { merchantId } });
  const reach = (client, merchantId) =>
    outcomeOf(client.call(merchantEndpoints.listOutlets, { body: { merchantId } }));

  it("are switched between by the MAIN's owner, and each has a team of its own", async () => {
    const owner = await server.signIn('owner@cafes.example');
    const mainsManager = await newMember(owner, 'main@cafes.example', {
      role: 'manager',
      outlets: null,
    });

    expect(owner.session.relatedMerchants).toMatchObject([
      { merchantId: MAIN, merchantType: 'MAIN' },
      { merchantId: SUB, merchantType: 'SUB' },
    ]);
    expect(await outcomeOf(switchTo(owner, '100000001'))).toBe('NOT_FOUND');
    expect((await switchTo(owner, SUB)).body.merchantId).toBe(SUB);

    const mainsOutlet = { role: 'cashier', outlets: ['190001'] };
    expect(await outcomeOf(invite(owner, 'sub@cafes.example', mainsOutlet))).toBe('NOT_FOUND');
    const subsManager = await newMember(owner, 'sub@cafes.example', {
      role: 'manager',
      outlets: null,
    });

    expect((await owner.ok(endpoints.listTeamMembers)).data).toMatchObject([
      { email: 'sub@cafes.example' },
    ]);
    expect([await reach(subsManager, SUB), await reach(subsManager, MAIN)]).toEqual([
      'OK',
      'NOT_FOUND',
    ]);
    expect([await reach(mainsManager, SUB), await reach(mainsManager, MAIN)]).toEqual([
      'NOT_FOUND',
      'OK',
    ]);
  });

  it('part when the SUB is blocked, even for an owner who had switched to it', async () => {
    const owner = await server.signIn('owner@cafes.example');
    await switchTo(owner, SUB);
    await server.db
      .updateTable('merchants')
      .set({ blocked_at: new Date() })
      .where('code', '=', SUB)
      .execute();

    expect(await owner.ok(sessionEndpoints.getSession)).toMatchObject({
      merchantId: MAIN,
      relatedMerchants: [],
    });
    expect(await reach(owner, SUB)).toBe('NOT_FOUND');
  });
});
