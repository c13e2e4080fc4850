import {
  endpointTable,
  linkEndpoints,
  merchantRecordEndpoints as endpoints,
  payerEndpoints,
  reviewEndpoints,
  sessionEndpoints,
  setupEndpoints,
  terminalCalls,
  transactionEndpoints,
} from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { BOOKS, CAFES, FUEL, MARKET } from '../../src/demo/demo-businesses';
import { linkScheduleJob } from '../../src/modules/payments';
import { approved, outcomeOf, PDF, PNG, setupWith } from '../support/applications';
import { messagesTo, newestToken } from '../support/inbox';
import { createLink, tokenOf } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { addUser, importRows } from '../support/seed';
import { credentialsOf } from '../support/sign-in';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
let admin, checker, manager;

async function signInStaff() {
  admin = await server.signIn('admin@bank.example');
  checker = await server.signIn('checker@bank.example');
  manager = await server.signIn('rm@bank.example');
}

beforeAll(async () => {
  await signInStaff();
  await importRows(server, 'FEED', [{}]);
});

const read = (merchantId, by = admin) =>
  by.ok(endpoints.getMerchantByCode, { params: { merchantId } });

async function patch(merchantId, changes) {
  const { id } = await read(merchantId);
  return outcomeOf(await admin.call(endpoints.updateMerchant, { body: { id, ...changes } }));
}

async function auditOf(merchantId, action) {
  const entries = await server.db
    .selectFrom('audit_log')
    .select(['actor_email', 'details'])
    .where('merchant_id', '=', (await read(merchantId)).id)
    .where('action', '=', action)
    .orderBy('id')
    .execute();
  return entries.map(({ actor_email, details }) => ({ by: actor_email, ...details }));
}

/** A validated merchant whose owner has been invited, and has not accepted. */
async function newMerchant(fields = {}) {
  const { params, profile } = await approved(admin, admin);
  const setup = setupWith(fields);
  await checker.ok(reviewEndpoints.validateApplication, { params, body: setup });
  return { ...setup, application: params, profile };
}

describe('the lists', () => {
  const codesOf = ({ data }) => data.map(({ merchantId }) => merchantId);
  const all = (query = {}, by = admin) =>
    by.ok(endpoints.listInstitutionMerchants, { params: { fiCode: 'DEMO' }, query });

  it('keeps only validated merchants in the approved list', async () => {
    expect(codesOf(await all({ withImage: false }))).toContain('FEED');
    const { data } = await admin.ok(endpoints.listApprovedMerchants);
    expect(data.map(({ validated }) => validated)).toEqual([true, true, true, true, true]);
    expect(data[0]).toMatchObject({ merchantId: MARKET.code, relationManager: 'Rusul Hameed' });
  });

  it('searches, filters, counts and pages', async () => {
    const only = async (filters) => codesOf(await all({ filters }));
    expect(codesOf(await all({ search: 'اسواق' }))).toEqual([MARKET.code]);
    expect(await only({ status: { eq: 'fromFeed' } })).toEqual(['FEED']);
    expect(await only({ merchantType: { eq: 'SUB' } })).toEqual(['100000901']);
    expect(await only({ businessType: { eq: 'proprietorship' } })).toEqual([BOOKS.code]);
    expect(await only({ relationManagerId: { eq: manager.session.id } })).toEqual([
      MARKET.code,
      BOOKS.code,
    ]);
    expect(await only({ relationManagerId: { eq: 'none' } })).not.toContain(MARKET.code);
    expect(await read('FEED')).toMatchObject({ outletCount: 1, terminalCount: 1 });

    const first = await all({ sort: '-outletCount', limit: 1 });
    const second = await all({ sort: '-outletCount', limit: 1, cursor: first.nextCursor });
    expect([...codesOf(first), ...codesOf(second)]).toEqual([MARKET.code, FUEL.code]);
  });

  it('shows a manager and an owner only their own, in an export too', async () => {
    const owner = await server.signIn('owner@cafes.example');
    expect(codesOf(await owner.ok(endpoints.listApprovedMerchants))).toEqual([
      CAFES.code,
      '100000901',
    ]);
    expect(codesOf(await all({}, manager))).toEqual([MARKET.code, BOOKS.code]);

    const filters = { relationManagerId: { in: [manager.session.id, 'none'] } };
    const file = await manager.ok(endpoints.exportMerchants, { body: { filters } });
    expect(csvRows(file)).toMatchObject([
      { 'Merchant ID': MARKET.code, Status: 'Active', Outlets: String(MARKET.outlets.length) },
      { 'Merchant ID': BOOKS.code },
    ]);
  });

  it('finds nothing for an ID of the wrong shape', async () => {
    const answer = await admin.call(endpoints.getMerchant, { params: { id: 'x' } });
    expect(answer.status).toBe(404);
  });
});

describe('editing', () => {
  it('starts from the application, and leaves that as it was reviewed', async () => {
    const { merchantId, application, profile } = await newMerchant();
    const before = await read(merchantId);
    expect(before).toMatchObject({
      fatherName: 'Ali',
      businessPhoneNumber: '+9647500000142',
      approvedBy: 'admin@bank.example',
      validatedBy: 'checker@bank.example',
      filesInfo: [{ kind: 'identity', fileName: PNG.name }],
      invitedOwner: { email: profile.email },
    });

    await patch(merchantId, {
      businessName: 'Euphrates Tea',
      businessPhoneNumber: '٠٧٧٠ ١٢٣ ٤٥٦٧',
      permissions: { isGasStation: true },
      deletedFiles: [before.filesInfo[0].id],
      files: [{ kind: 'bankAdvice', fileName: PDF.name, content: PDF.content.toString('base64') }],
      updatedBy: 'Someone else',
    });

    const after = await admin.ok(endpoints.getMerchant, { params: { id: before.id } });
    expect(after.filesInfo).toMatchObject([{ kind: 'bankAdvice' }]);
    const params = { merchantId, documentId: after.filesInfo[0].id };
    expect(await admin.ok(endpoints.downloadMerchantDocument, { params })).toEqual(PDF.content);
    expect(await auditOf(merchantId, 'merchant.updated')).toEqual([
      {
        by: 'admin@bank.example',
        before: {
          businessName: profile.businessName,
          businessPhoneNumber: '+9647500000142',
          isGasStation: false,
        },
        after: {
          businessName: 'Euphrates Tea',
          businessPhoneNumber: '+9647701234567',
          isGasStation: true,
        },
      },
    ]);
    for (const search of ['euphrates', '07701234567']) {
      const found = await admin.ok(endpoints.listApprovedMerchants, { query: { search } });
      expect(found.data).toMatchObject([{ merchantId }]);
    }
    expect(
      await admin.ok(reviewEndpoints.getApplicationReview, { params: application }),
    ).toMatchObject({
      businessName: profile.businessName,
      documents: [{ kind: 'identity' }],
    });
  });

  it.each([MARKET.code, '100000901', 'FEED'])('takes %s back as it was read', async (code) => {
    const before = await read(code);
    const permissions = before.validated ? before.permissions : undefined;
    expect(await patch(code, { ...before, permissions })).toBe(200);
    expect(await read(code)).toEqual(before);
    expect(await auditOf(code, 'merchant.updated')).toEqual([]);
  });

  it('keeps the group ID unless a new one is given', async () => {
    await patch(BOOKS.code, { groupId: '  ' });
    expect((await read(BOOKS.code)).groupId).toBe('G300');
    await patch(BOOKS.code, { groupId: ' G٣٠١ ' });
    expect((await read(BOOKS.code)).groupId).toBe('G301');
  });

  it.each([
    ['iban', { iban: 'IQ98NBIQ850123456789012' }],
    ['merchantId', { merchantId: 'OTHER' }],
    ['validated', { validated: false }],
    ['businessPhoneNumber', { businessPhoneNumber: '0770 123 4567 89' }],
    ['permissions.eligibleCurrencies', { permissions: { eligibleCurrencies: [] } }],
    ['relationManagerId', { relationManagerId: 'nobody' }],
    ['mainMerchantId', { merchantType: 'SUB' }],
    ['mainMerchantId', { merchantType: 'SUB', mainMerchantId: FUEL.code }],
    ['mainMerchantId', { merchantType: 'SUB', mainMerchantId: '100000901' }],
  ])('refuses a bad %s, and stores nothing', async (field, changes) => {
    const outcome = await patch(FUEL.code, { businessName: 'Changed', ...changes });
    expect(Object.keys(outcome)).toEqual([field]);
    expect((await read(FUEL.code)).businessName).toBe(FUEL.name);
  });

  it("refuses a file that is no document, and another merchant's document", async () => {
    const files = [{ kind: 'identity', fileName: 'id.pdf', content: btoa('<html>') }];
    expect(await patch(FUEL.code, { files })).toBe('415 UNSUPPORTED_DOCUMENT');

    const { id } = await admin.ok(endpoints.uploadMerchantDocument, {
      params: { merchantId: BOOKS.code },
      body: { kind: 'identity' },
      file: PNG,
    });
    expect(await patch(FUEL.code, { deletedFiles: [id] })).toBe('404 NOT_FOUND');
    const owner = await server.signIn('owner@books.example');
    expect((await read(BOOKS.code, owner)).filesInfo).toEqual([]);
  });

  it('leaves the profile and the owner of a merchant from a feed to its validation', async () => {
    expect(await patch('FEED', { businessName: 'Mine' })).toBe('409 MERCHANT_NOT_VALIDATED');
    const input = { params: { merchantId: 'FEED' }, body: { email: 'me@feed.example' } };
    const answer = await admin.call(endpoints.changeMerchantOwner, input);
    expect(outcomeOf(answer)).toBe('409 MERCHANT_NOT_VALIDATED');
  });

  it('drops the surcharge of a currency that is taken away', async () => {
    const params = { merchantId: BOOKS.code };
    const surcharges = [{ currency: 'USD', type: 'percentage', value: '2' }];
    await admin.ok(setupEndpoints.updateInvoicingSetup, { params, body: { surcharges } });
    await patch(BOOKS.code, { permissions: { eligibleCurrencies: ['IQD'] } });
    expect((await admin.ok(setupEndpoints.getInvoicingSetup, { params })).surcharges).toEqual([]);
  });

  it("moves a merchant into a family and out again, and its MAIN's owner follows", async () => {
    const { merchantId } = await newMerchant();
    const owner = await server.signIn('owner@cafes.example');
    await patch(merchantId, { merchantType: 'SUB', mainMerchantId: CAFES.code });
    expect((await read(merchantId, owner)).relatedMerchants).toMatchObject([
      { merchantId: CAFES.code, merchantType: 'MAIN' },
    ]);
    expect(await patch(CAFES.code, { mainMerchantId: FUEL.code })).toHaveProperty('merchantType');

    await patch(merchantId, { merchantType: 'MAIN' });
    await expect(read(merchantId, owner)).rejects.toThrow('404');
  });

  it('hands a merchant to a manager, and takes it away', async () => {
    await patch(FUEL.code, { relationManagerId: manager.session.id });
    expect((await read(FUEL.code, manager)).relationManager).toBe('Rusul Hameed');
    await patch(FUEL.code, { relationManagerId: null });
    await expect(read(FUEL.code, manager)).rejects.toThrow('404');
  });
});

describe('a change of owner', () => {
  const change = async (merchantId, body) =>
    outcomeOf(await admin.call(endpoints.changeMerchantOwner, { params: { merchantId }, body }));
  const accept = async (token) => {
    const { password } = credentialsOf('any');
    const body = { token, firstName: 'Huda', lastName: 'Karim', password };
    return outcomeOf(await server.nobody.call(endpointTable.acceptInvitation, { body }));
  };

  it('promotes a member at once, over every outlet, and tells both', async () => {
    const former = await server.signIn('owner@fuel.example');
    const outlets = [FUEL.outlets[0].code];
    await addUser(server, 'heir@fuel.example', 'cashier', { merchantId: FUEL.code, outlets });
    expect(await change(FUEL.code, { email: 'heir@fuel.example', reason: 'Sold' })).toBe(200);

    const heir = await server.signIn('heir@fuel.example');
    const body = { merchantId: FUEL.code };
    expect(heir.session.userType).toBe('owner');
    expect((await heir.ok(endpointTable.listOutlets, { body })).data).toHaveLength(3);
    expect((await former.ok(sessionEndpoints.getSession)).userType).toBe('manager');
    for (const email of ['heir@fuel.example', 'owner@fuel.example']) {
      expect((await messagesTo(server, email))[0].subject).toContain('has a new owner');
    }
    expect(await auditOf(FUEL.code, 'merchant.owner_changed')).toMatchObject([
      {
        before: { owner: 'owner@fuel.example' },
        after: { owner: 'heir@fuel.example' },
        reason: 'Sold',
      },
    ]);
  });

  it("keeps the owner when the address is another merchant's user, or their own", async () => {
    expect(await change(BOOKS.code, { email: 'owner@cafes.example' })).toBe('409 EMAIL_TAKEN');
    expect(await change(BOOKS.code, { email: 'owner@books.example' })).toHaveProperty('email');
    expect((await read(BOOKS.code)).owner.email).toBe('owner@books.example');
  });

  it('mends a merchant whose owner is gone', async () => {
    const former = await server.signIn('owner@books.example');
    await change(BOOKS.code, { email: 'typo@books.example', formerOwner: 'removed' });
    expect(outcomeOf(await former.call(sessionEndpoints.getSession))).toBe('403 ACCOUNT_REMOVED');

    await change(BOOKS.code, { email: 'huda@books.example' });
    expect(await accept(await newestToken(server, 'typo@books.example'))).toBe('400 LINK_INVALID');
    await accept(await newestToken(server, 'huda@books.example'));
    expect(await read(BOOKS.code)).toMatchObject({
      owner: { name: 'Huda Karim' },
      invitedOwner: null,
    });
  });

  it('lets the application invite its own owner no more', async () => {
    const { merchantId, application } = await newMerchant();
    await change(merchantId, { email: 'buyer@shop.example' });
    const answer = await admin.call(reviewEndpoints.inviteOwner, { params: application });
    expect(outcomeOf(answer)).toBe('409 NO_OWNER_TO_INVITE');
  });
});

describe('outlets and terminals', () => {
  const params = { merchantId: 'FEED' };
  const send = async (name, body, more = {}) =>
    outcomeOf(await admin.call(endpoints[name], { params: { ...params, ...more }, body }));

  it("refuses a code that is in use, and another merchant's outlet", async () => {
    const outletId = MARKET.outlets[0].code;
    expect(await send('addOutlet', { outletId, outletName: 'Mine' })).toHaveProperty('outletId');
    expect(await send('updateOutlet', { outletName: 'Mine' }, { outletId })).toBe('404 NOT_FOUND');
    expect(await send('updateTerminal', { outletId }, { terminalId: 'FEED-A-1' })).toBe(
      '404 NOT_FOUND',
    );
    const terminal = { terminalId: 'FEED-A-1', terminalName: 'Till', outletId: 'FEED-A' };
    expect(await send('addTerminal', terminal)).toHaveProperty('terminalId');
  });

  it('moves a terminal, leaves its rows behind, and is not undone by a late file', async () => {
    await send('addOutlet', { outletId: 'FEED-B', outletName: 'Kiosk', city: 'Erbil' });
    await send('updateOutlet', { outletName: 'Airport' }, { outletId: 'FEED-B' });
    await send('addTerminal', { terminalId: 'FEED-B-1', terminalName: 'Till', outletId: 'FEED-B' });
    await send('updateTerminal', { outletId: 'FEED-B' }, { terminalId: 'FEED-A-1' });
    await importRows(server, 'FEED', [{ transactionDate: '2025-06-16 10:00:00' }]);

    const place = { outletName: 'Airport', city: 'Erbil' };
    expect((await admin.ok(terminalCalls.merchant, { body: params })).data).toMatchObject([
      place,
      place,
    ]);
    const rows = await admin.ok(transactionEndpoints.listMerchantTransactions, { body: params });
    expect(rows.data.map(({ outletId }) => outletId)).toEqual(['FEED-A', 'FEED-A']);
    expect(await auditOf('FEED', 'terminal.moved')).toMatchObject([
      { before: { outletId: 'FEED-A' }, after: { outletId: 'FEED-B' } },
    ]);
  });
});

describe('a block', () => {
  it('stops users and open links at once, until the merchant is activated', async () => {
    const owner = await server.signIn('owner@market.example');
    const params = tokenOf(await createLink(owner));
    const standing = async () => [
      outcomeOf(await owner.call(sessionEndpoints.getSession)),
      (await server.nobody.ok(endpointTable.getPayerPage, { params })).state,
      outcomeOf(await server.nobody.call(payerEndpoints.startPayment, { params })),
    ];

    await patch(MARKET.code, { blocked: true, reason: 'Fraud review' });
    await patch(MARKET.code, { blocked: true });
    expect(await standing()).toEqual([
      '403 ACCOUNT_BLOCKED',
      'unavailable',
      '409 LINK_NOT_PAYABLE',
    ]);
    await expect(server.signIn('cashier@market.example')).rejects.toThrow('ACCOUNT_BLOCKED');
    expect(await read(MARKET.code)).toMatchObject({
      status: 'blocked',
      blockReason: 'Fraud review',
    });
    expect(await auditOf(MARKET.code, 'merchant.blocked')).toMatchObject([
      { reason: 'Fraud review' },
    ]);

    await patch(MARKET.code, { blocked: false, updatedBy: 'Sara Kadhim' });
    expect(await standing()).toEqual([200, 'payable', 200]);
    expect((await read(MARKET.code)).blockReason).toBeNull();
  });

  it('holds instalments back, and sends them after activation', async () => {
    const plan = { type: 'recurring', frequency: 7, count: 3, email: 'plan@payer.example' };
    const { id } = await createLink(await server.signIn('owner@market.example'), plan);
    async function sentAfter(days) {
      server.advanceClock({ minutes: days * 24 * 60 });
      await linkScheduleJob.run(server.services);
      await signInStaff();
      return (await admin.ok(linkEndpoints.getLink, { params: { id } })).sentCount;
    }

    await patch(MARKET.code, { blocked: true });
    expect(await sentAfter(8)).toBe(1);
    await patch(MARKET.code, { blocked: false });
    expect(await sentAfter(2)).toBe(2);
  });
});

describe('an outside program', () => {
  it('may describe its device in any way, and name a merchant by its code', async () => {
    const owner = await server.signIn('owner@market.example', { device: { os: 'Linux' } });
    const get = (id) => owner.call(endpoints.getMerchant, { params: { id } });

    expect((await get(MARKET.code)).body.merchantId).toBe(MARKET.code);
    expect((await get(FUEL.code)).status).toBe(404);
  });
});
