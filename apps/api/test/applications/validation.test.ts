import {
  merchantEndpoints,
  reviewEndpoints,
  teamEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { credentialsOf } from '../support/sign-in';
import { verifiedApplicant } from '../support/applicants';
import { approved, outcomeOf, setupWith, submitted } from '../support/applications';
import { messagesTo, newestToken } from '../support/inbox';
import { addUser, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const { validateApplication, getApplicationReview, inviteOwner } = reviewEndpoints;
const server = useTestServer();
let admin, checker, manager;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  checker = await server.signIn('checker@bank.example');
  manager = await server.signIn('rm@bank.example');
});

const validate = async ({ params }, fields = {}, by = checker) =>
  outcomeOf(await by.call(validateApplication, { params, body: setupWith(fields) }));

it('creates the merchant as it was set up, and opens the portal', async () => {
  const applicant = await verifiedApplicant(server);
  const application = await approved(applicant, admin, { businessName: 'Tigris Books' });
  expect((await server.signIn(applicant.email)).session).toMatchObject({
    approved: true,
    validated: false,
    businessEmail: 'info@shop.example',
    relationManager: null,
  });
  const outlets = [{ outletId: '7001', outletName: 'Mutanabbi' }];
  await validate(application, {
    merchantId: '٧٠٠',
    groupId: 'G7',
    eligibleCurrencies: ['IQD', 'usd'],
    services: ['isInvoicingEnabled'],
    outlets,
    relationManagerId: manager.session.id,
  });

  const owner = await server.signIn(applicant.email);
  expect(owner.session).toMatchObject({
    currentStage: 'active',
    merchantId: '700',
    businessName: 'Tigris Books',
    businessEmail: 'info@shop.example',
    mobile: { code: '+964', number: applicant.phone.replace('+964', '') },
    approved: true,
    validated: true,
    blocked: false,
    relationManager: { id: manager.session.id, email: 'rm@bank.example' },
    groupId: 'G7',
    permissions: {
      eligibleCurrencies: ['IQD', 'USD'],
      isInvoicingEnabled: true,
      isRefundEnabled: false,
    },
  });
  for (const client of [owner, manager]) {
    const body = { merchantId: '700' };
    expect((await client.ok(merchantEndpoints.listOutlets, { body })).data).toMatchObject(outlets);
  }
  expect((await messagesTo(server, applicant.email))[0].text).toContain('merchant ID is 700');
  expect(await admin.ok(getApplicationReview, { params: application.params })).toMatchObject({
    approvedBy: 'admin@bank.example',
    validatedBy: 'checker@bank.example',
    relationManager: 'rm@bank.example',
  });
});

it('comes only after approval', async () => {
  expect(await validate(await submitted(admin))).toBe('409 APPLICATION_NOT_APPROVED');
});

it('takes a second admin, unless the institution has switched that off', async () => {
  const application = await approved(manager, admin);
  expect(await validate(application, {}, admin)).toBe('403 SECOND_ADMIN_REQUIRED');

  const require = (needs_second_admin) =>
    server.db.updateTable('institutions').set({ needs_second_admin }).execute();
  onTestFinished(() => require(true));
  await require(false);
  expect(await validate(application, {}, admin)).toBe(200);
});

it('stops at a document that the second admin rejects', async () => {
  const application = await approved(manager, admin);
  const verdict = { params: application.identity, body: { verdict: 'REJECTED' } };
  await checker.ok(reviewEndpoints.judgeDocument, verdict);
  expect(await validate(application)).toBe('409 HAS_REJECTED_DOCUMENTS');
});

it('needs a group ID, a currency and an outlet', async () => {
  const blanks = { groupId: '  ', eligibleCurrencies: [], outlets: [] };
  expect(await validate(await approved(manager, admin), blanks)).toEqual({
    groupId: 'Group ID is required',
    eligibleCurrencies: 'At least one currency code is required',
    outlets: 'At least one outlet is required',
  });
});

it("refuses others' merchant and outlet IDs, a repeated outlet and a wrong manager", async () => {
  const outlets = ['100001', 'TWICE', 'TWICE'].map((outletId) => ({ outletId, outletName: 'A' }));
  const clashes = { merchantId: '100000002', outlets, relationManagerId: admin.session.id };

  expect(await validate(await approved(manager, admin), clashes)).toEqual({
    merchantId: 'This merchant ID belongs to a merchant that is already set up',
    'outlets.0.outletId': 'This outlet ID belongs to another merchant',
    'outlets.2.outletId': 'This is already in the list',
    relationManagerId: "Choose one of the institution's relationship managers",
  });
});

it('attaches to a merchant that a feed made, with its transactions, unless it has an owner', async () => {
  await importRows(server, 'FED', [{}]);
  await importRows(server, 'OWNED', [{}]);
  await addUser(server, 'owner@owned.example', 'owner', { merchantId: 'OWNED' });
  const applicant = await verifiedApplicant(server);
  const application = await approved(applicant, admin, { merchantId: 'FED' });

  const { claimedMerchant } = await admin.ok(getApplicationReview, { params: application.params });
  expect(claimedMerchant).toEqual({ businessName: 'Merchant FED', isTaken: false });
  expect(await validate(application, { merchantId: 'OWNED' })).toHaveProperty('merchantId');

  const outlets = [{ outletId: 'FED-A', outletName: 'Main street' }];
  expect(await validate(application, { merchantId: 'FED', outlets })).toBe(200);
  const owner = await server.signIn(applicant.email);
  const body = { merchantId: 'FED' };
  const { data } = await owner.ok(transactionEndpoints.listMerchantTransactions, { body });
  expect(data).toHaveLength(1);
});

it('puts a SUB under a MAIN, whose owner can then switch to it, and not under another SUB', async () => {
  const under = (mainMerchantId) => ({ merchantType: 'SUB', mainMerchantId });
  const sub = { ...under('100000003'), merchantId: 'SUB-1' };
  expect(await validate(await approved(manager, admin), sub)).toBe(200);
  const { session } = await server.signIn('owner@books.example');
  expect(session.relatedMerchants.map(({ merchantId }) => merchantId)).toContain('SUB-1');

  const another = await approved(manager, admin);
  for (const main of ['SUB-1', 'NOWHERE', undefined]) {
    expect(await validate(another, under(main))).toEqual({
      mainMerchantId: 'Choose a validated MAIN merchant',
    });
  }
});

it('succeeds once, of two at once for one application or for one merchant ID', async () => {
  const one = await approved(manager, admin);
  const twice = await Promise.all([validate(one), validate(one)]);
  expect(twice.toSorted()).toEqual([200, '409 APPLICATION_NOT_APPROVED']);

  const rivals = [await approved(manager, admin), await approved(manager, admin)];
  const race = await Promise.all(rivals.map((each) => validate(each, { merchantId: 'CONTESTED' })));
  expect(race.filter((outcome) => outcome === 200)).toHaveLength(1);
});

it('invites the owner of an entry by staff, and again until they accept', async () => {
  const { params, profile } = await approved(manager, admin);
  await validate({ params }, { merchantId: 'ENTERED' });
  const firstToken = await newestToken(server, profile.email);
  await admin.ok(inviteOwner, { params });
  const token = await newestToken(server, profile.email);
  expect(token).not.toBe(firstToken);

  const { password } = credentialsOf(profile.email);
  const body = { token, password, firstName: 'Ahmed', lastName: 'Hassan' };
  await server.nobody.ok(teamEndpoints.acceptInvitation, { body });
  expect((await server.signIn(profile.email)).session).toMatchObject({
    userType: 'owner',
    merchantId: 'ENTERED',
  });
  expect(outcomeOf(await admin.call(inviteOwner, { params }))).toBe('409 NO_OWNER_TO_INVITE');
});
