import {
  applicationOf,
  linkEndpoints,
  notificationEndpoints,
  requestEndpoints as endpoints,
  sessionEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { describeRequest } from '../../src/modules/service-desk/requests/describe-request';
import { callerNamed } from '../../src/demo/acting';
import { findInstitution } from '../../src/modules/identity';
import { PDF } from '../support/applications';
import { messagesTo } from '../support/inbox';
import { faultsOf, openShop } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { linkRequest, paidLink, sandboxOf } from '../support/payment-steps';
import { csvRows } from '../support/read-exports';
import { addUser, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const IBAN = 'IQ98NBIQ850123456789012';

const tryAsking = (user, requestType, fields = {}) =>
  user.call(endpoints.createRequest, { body: { requestType, ...fields } });
const ask = (user, requestType, fields = {}) =>
  user.ok(endpoints.createRequest, { body: { requestType, ...fields } });
const tryChange = (user, { id }, change) =>
  user.call(endpoints.updateRequest, { body: { id, ...change } });
const change = (user, { id }, fields) =>
  user.ok(endpoints.updateRequest, { body: { id, ...fields } });
const read = (user, { id }) => user.ok(endpoints.getRequest, { params: { id } });
const sessionOf = (user) => user.ok(sessionEndpoints.getSession);
const signInAdmin = () => server.signIn('admin@bank.example');
const COMPLETED = { status: 'COMPLETED' };

let lastMerchant = 0;

/** A new merchant with two outlets and, unless `flags` say otherwise, only POS. */
async function openMerchant(flags = {}) {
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

describe('a request', () => {
  it('is numbered by its own institution, without gaps', async () => {
    const shops = [await openMerchant(), await openMerchant()];
    const other = await server.signIn('admin@other.example');
    const numberOf = async (user, fields?) =>
      (await ask(user, 'service', { message: 'Please call', ...fields })).requestNumber;

    const ours = await Promise.all([...shops, ...shops].map((shop) => numberOf(shop)));
    expect(ours.toSorted()).toEqual(['REQ-1001', 'REQ-1002', 'REQ-1003', 'REQ-1004']);
    await addUser(server, 'desk@other.example', 'owner', {
      merchantId: '100000001',
      fiCode: 'OTHER',
    });
    expect(
      await numberOf(await server.signIn('desk@other.example', { application: 'merchant' })),
    ).toBe('REQ-1001');
    expect((await read(other, { id: 'REQ-1001' })).fiCode).toBe('OTHER');
  });

  it('needs only the basic fields, and takes its status and author from the server', async () => {
    const shop = await openMerchant();
    const request = await ask(shop, 'POS rolls', {
      merchantId: shop.merchantId,
      email: 'till@shop.example',
      phone: '٠٧٥٠ ٠٠٠ ٠١٤٢',
      firstName: 'Layla',
      lastName: 'Hassan',
      fiCode: 'DEMO',
      status: 'COMPLETED',
      outletId: shop.outletId,
      outletName: 'Elsewhere',
      createdBy: 'Someone else',
    });

    expect(request).toMatchObject({
      requestNumber: expect.stringMatching(/^REQ-\d+$/),
      requestType: 'posRolls',
      message: 'posRolls',
      status: 'PENDING',
      quantity: 1,
      phone: '+9647500000142',
      outletName: 'Main street',
      createdBy: 'Test owner',
    });
    expect((await read(shop, { id: request.requestNumber.toLowerCase() })).id).toBe(request.id);
    for (const type of ['NEW_POS', 'posMaintenance', 'refundSale', 'service']) {
      expect(await outcomeOf(tryAsking(shop, type))).toBe('OK');
    }
  });

  it('names what is wrong, and finds no outlet, terminal or institution of others', async () => {
    const [shop, other] = [await openMerchant(), await openMerchant()];
    const faults = async (type, fields?) =>
      Object.keys(await faultsOf(tryAsking(shop, type, fields)));

    expect(await faults('loan')).toEqual(['requestType']);
    expect(await faults('ibanChange')).toEqual(['requestType']);
    expect(await faults('posRolls', { quantity: 0 })).toEqual(['quantity']);
    expect(await faults('service', { serviceType: 'refund' })).toEqual(['serviceType']);
    expect(
      await faults('posMaintenance', {
        outletId: shop.otherOutletId,
        terminalId: `${shop.outletId}-1`,
      }),
    ).toEqual(['terminalId']);
    for (const fields of [
      { outletId: other.outletId },
      { terminalId: `${other.outletId}-1` },
      { fiCode: 'OTHER' },
    ]) {
      expect(await outcomeOf(tryAsking(shop, 'posMaintenance', fields))).toBe('NOT_FOUND');
    }
  });

  it('is answered and completed by its manager, and the merchant is told of each', async () => {
    const shop = await openMerchant();
    const manager = await shop.hire('relationship_manager');
    const request = await ask(shop, 'posMaintenance', { terminalId: `${shop.outletId}-1` });

    expect((await change(manager, request, { message: 'Which error?' })).waitingFor).toBe(
      'merchant',
    );
    const replied = await change(shop, request, { message: 'It refuses 4111 1111 1111 1111' });
    expect(replied.waitingFor).toBe('bank');
    const done = await change(manager, request, { ...request, ...COMPLETED });

    expect(done).toMatchObject({ ...COMPLETED, outletId: shop.outletId, actions: [] });
    expect(done.completedBy).toBe('Test relationship_manager');
    expect(done.replies.map(({ kind, message }) => [kind, message])).toEqual([
      ['reply', 'Which error?'],
      ['reply', 'It refuses 411111******1111'],
      ['completed', null],
    ]);
    expect((await shop.ok(notificationEndpoints.listNotifications)).data).toMatchObject([
      { kind: 'requestDecided', values: COMPLETED, path: `/requests/${request.id}` },
      { kind: 'requestAnswered', values: { number: request.requestNumber } },
    ]);
    const [decision, answer] = await messagesTo(server, shop.email);
    expect(decision.subject).toBe(`Your request ${request.requestNumber} is completed`);
    expect(answer.text).toContain('Which error?');
    expect(await outcomeOf(tryChange(shop, request, { message: 'Thanks' }))).toBe('REQUEST_CLOSED');
  });

  it('is canceled only by the merchant, and rejected only by staff with a reason', async () => {
    const [shop, admin] = [await openMerchant(), await signInAdmin()];
    const request = await ask(shop, 'service');

    for (const fields of [
      COMPLETED,
      { status: 'REJECTED', message: 'No' },
      { requestType: 'newPos' },
    ]) {
      expect(await outcomeOf(tryChange(shop, request, fields))).toBe('FORBIDDEN');
    }
    expect(await outcomeOf(tryChange(admin, request, { status: 'CANCELED' }))).toBe('FORBIDDEN');
    expect(await faultsOf(tryChange(admin, request, { status: 'REJECTED' }))).toHaveProperty(
      'message',
    );
    expect(await faultsOf(tryChange(admin, request, { requestType: 'invoicing' }))).toHaveProperty(
      'requestType',
    );
    expect((await change(admin, request, { requestType: 'newPos' })).requestType).toBe('newPos');

    const outcomes = await Promise.all([
      outcomeOf(tryChange(shop, request, { status: 'CANCELED' })),
      outcomeOf(tryChange(admin, request, { status: 'REJECTED', message: 'None in stock' })),
    ]);
    expect(outcomes.sort()).toEqual(['OK', 'REQUEST_CLOSED']);
  });

  it('is listed, searched and exported within the outlets that the caller may see', async () => {
    const [shop, admin] = [await openMerchant(), await signInAdmin()];
    const { merchantId, outletId, otherOutletId } = shop;
    const cashier = await shop.hire('cashier', [outletId]);
    const own = await ask(cashier, 'service', { message: 'شاشة أحمد مكسورة' });
    const rolls = await ask(shop, 'posRolls', { outletId: otherOutletId });
    const general = await ask(shop, 'service');
    const listed = async (user, query?) => {
      const page = await user.ok(endpoints.listMerchantRequests, { params: { merchantId }, query });
      return page.data.map(({ id }) => id);
    };

    expect(await listed(shop)).toEqual([general.id, rolls.id, own.id]);
    expect(await listed(cashier)).toEqual([own.id]);
    expect(await listed(admin, { search: 'احمد' })).toEqual([own.id]);
    expect(await listed(admin, { search: rolls.requestNumber })).toEqual([rolls.id]);
    expect(await listed(admin, { filters: { requestType: { eq: 'posRolls' } } })).toEqual([
      rolls.id,
    ]);
    expect(await outcomeOf(cashier.call(endpoints.getRequest, { params: general }))).toBe(
      'NOT_FOUND',
    );

    const manager = await shop.hire('relationship_manager');
    const params = { fiCode: 'DEMO' };
    const first = await manager.ok(endpoints.listInstitutionRequests, {
      params,
      query: { limit: 2 },
    });
    const query = { cursor: first.nextCursor };
    expect(
      (await manager.ok(endpoints.listInstitutionRequests, { params, query })).data,
    ).toMatchObject([{ id: own.id }]);

    const exported = async (user) => csvRows(await user.ok(endpoints.exportRequests, { body: {} }));
    expect(await exported(manager)).toHaveLength(3);
    expect(await exported(cashier)).toMatchObject([
      { Number: own.requestNumber, Type: 'Other service', Status: 'Pending' },
    ]);
  });
});

describe('a refund', () => {
  const CHARGE = { rrn: '000731942058', cardNumber: '450875******0001' };

  async function saleOf(shop, row) {
    await importRows(server, shop.merchantId, [row]);
    const { data } = await shop.ok(transactionEndpoints.listMerchantTransactions, {
      query: { type: 'sale' },
      body: { merchantId: shop.merchantId, filters: { rrn: { eq: row.rrn } } },
    });
    return data[0].id;
  }

  it('cannot exceed what refunds, chargebacks and other requests have left of the sale', async () => {
    const [shop, admin] = [await openMerchant(), await signInAdmin()];
    const id = await saleOf(shop, { ...CHARGE, amount: '90000.500' });
    const settle = (...rows) => importRows(server, shop.merchantId, rows);
    const maximum = async () =>
      (await shop.ok(endpoints.getRefundableAmount, { params: { id } })).refundAmount;
    const refund = (amount) => tryAsking(shop, 'refundSale', { transactionId: id, amount });

    await settle(
      { ...CHARGE, type: 'Refund', amount: '-10000.00' },
      { ...CHARGE, type: 'Chargeback', amount: '-5000.00' },
      { ...CHARGE, type: 'Refund', amount: '-7000.00', cardNumber: '450875******0002' },
    );
    expect(await maximum()).toBe('75000.500');
    expect(await faultsOf(refund('75000.501'))).toEqual({
      amount: 'Maximum allowed amount is 75,000.500 IQD',
    });

    const atOnce = await Promise.all([refund('60,000'), refund('60,000')]);
    expect(atOnce.map(({ status }) => status).sort()).toEqual([201, 400]);
    await change(admin, atOnce.find(({ status }) => status === 201).body, COMPLETED);
    expect(await maximum()).toBe('15000.500');

    const today = new Date().toISOString().slice(0, 10);
    const dates = { transactionDate: `${today} 23:00:00`, settlementDate: today };
    await settle({ ...CHARGE, ...dates, type: 'Refund', amount: '-60000.00' });
    expect(await maximum(), 'the completed request counts once').toBe('15000.500');

    const { body: rest } = await refund('15000.5');
    expect(await maximum()).toBe('0.000');
    await change(shop, rest, { status: 'CANCELED' });
    expect(await maximum()).toBe('15000.500');
  });

  it("is not for cashiers, nor for a link's payment", async () => {
    const shop = await openShop(server);
    expect(await outcomeOf(tryAsking(await shop.hire('cashier'), 'refundSale'))).toBe('FORBIDDEN');

    const link = await paidLink(shop, sandboxOf(shop), { outletId: shop.outletId });
    const { rrn, paid_at } = await server.db
      .selectFrom('payments')
      .select(['rrn', 'paid_at'])
      .where('link_id', '=', link.id)
      .executeTakeFirstOrThrow();
    const day = paid_at.toISOString().slice(0, 10);
    const transactionId = await saleOf(shop, {
      rrn,
      transactionDate: `${day} 12:00:00`,
      settlementDate: day,
    });
    const faults = await faultsOf(tryAsking(shop, 'refundSale', { transactionId, amount: '1' }));
    expect(faults.transactionId).toContain('Refund it from the payment link');
  });
});

describe('a change of IBAN', () => {
  const tryIban = (user, iban = IBAN, file = PDF) =>
    user.call(endpoints.requestIbanChange, { body: { iban }, file });

  it('needs a valid IBAN and a real document, one at a time', async () => {
    const shop = await openMerchant();
    for (const iban of ['IQ98NBIQ850123456789013', 'IQ98NBIQ85012345678901', 'none']) {
      expect(await faultsOf(tryIban(shop, iban))).toHaveProperty('iban');
    }
    const disguised = { name: 'advice.pdf', content: '<html>' };
    expect(await outcomeOf(tryIban(shop, IBAN, disguised))).toBe('UNSUPPORTED_DOCUMENT');

    const { body: request } = await tryIban(shop, 'iq٩٨ nbiq 8501 2345 6789 012');
    expect(request.iban).toBe(IBAN);
    expect(await shop.ok(endpoints.downloadBankAdvice, { params: request })).toEqual(PDF.content);
    expect(await outcomeOf(tryIban(shop))).toBe('REQUEST_ALREADY_OPEN');

    const manager = await shop.hire('manager');
    expect(await read(manager, request)).toMatchObject({
      iban: 'IQ98***************9012',
      actions: [],
    });
    expect(await outcomeOf(tryChange(manager, request, { status: 'CANCELED' }))).toBe('FORBIDDEN');
  });

  it('takes effect once two different admins have completed it', async () => {
    const [shop, admin] = [await openMerchant(), await signInAdmin()];
    const merchant = server.db
      .selectFrom('merchants')
      .select('iban')
      .where('code', '=', shop.merchantId);
    const { body: request } = await tryIban(shop);

    const manager = await shop.hire('relationship_manager');
    expect(await outcomeOf(tryChange(manager, request, COMPLETED))).toBe('FORBIDDEN');
    expect((await change(admin, request, COMPLETED)).status).toBe('PENDING');
    expect(await outcomeOf(tryChange(admin, request, COMPLETED))).toBe('IBAN_NEEDS_SECOND_ADMIN');
    expect(await merchant.execute()).toEqual([{ iban: null }]);

    const checker = await server.signIn('checker@bank.example');
    expect(await change(checker, request, COMPLETED)).toMatchObject(COMPLETED);
    expect(await merchant.execute()).toEqual([{ iban: IBAN }]);
    expect(await faultsOf(tryIban(shop))).toHaveProperty('iban');
  });
});

describe('an application', () => {
  it('for invoicing is open only once, and an admin grants all that a first link needs', async () => {
    const [shop, admin] = [await openMerchant(), await signInAdmin()];
    const tryLink = () =>
      outcomeOf(
        shop.call(linkEndpoints.createLinks, linkRequest(shop, { outletId: shop.outletId })),
      );
    expect(await outcomeOf(tryAsking(await shop.hire('cashier'), 'invoicing'))).toBe('FORBIDDEN');

    const both = await Promise.all([tryAsking(shop, 'invoicing'), tryAsking(shop, 'invoicing')]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    const request = both.find(({ status }) => status === 201).body;
    const manager = await shop.hire('relationship_manager');
    expect(await outcomeOf(tryChange(manager, request, COMPLETED))).toBe('FORBIDDEN');
    expect(await tryLink()).toBe('LINKS_NOT_ENABLED');

    expect((await change(admin, request, COMPLETED)).setupLeft).toEqual([]);
    expect(await tryLink()).toBe('OK');
    expect(await outcomeOf(tryAsking(shop, 'invoicing'))).toBe('PRODUCT_ALREADY_ENABLED');
  });

  it('for invoicing says, outside the demo, that a gateway is left to set up', async () => {
    const { id } = await ask(await openMerchant(), 'invoicing');
    const { db, services } = server;
    const admin = await callerNamed(db, await findInstitution(db, 'DEMO'), 'admin@bank.example');
    const served = { ...services, config: { ...services.config, mode: 'serve' } };
    expect((await describeRequest(served, admin, id)).setupLeft).toEqual(['gateway']);
  });

  it.each([
    ['pos', 'POS_NOT_ENABLED', 'posRolls', {}],
    ['ecommerce', 'ECOMMERCE_NOT_ENABLED', 'service', { serviceType: 'gateway' }],
  ])('for %s opens the requests that need it', async (product, refusal, type, fields) => {
    const [shop, admin] = [await openMerchant({ is_pos_enabled: false }), await signInAdmin()];
    await change(admin, await ask(shop, product), { status: 'REJECTED', message: 'Not yet' });
    expect(await outcomeOf(tryAsking(shop, type, fields))).toBe(refusal);

    await change(admin, await ask(shop, product), COMPLETED);
    expect(await outcomeOf(tryAsking(shop, type, fields))).toBe('OK');
  });

  it('for a merchant ID shows nothing of it until an admin adds it to the family', async () => {
    const [shop, second, admin] = [await openMerchant(), await openMerchant(), await signInAdmin()];
    const claim = (user, claimedMerchantId) => ask(user, 'addMerchantId', { claimedMerchantId });
    const trySwitch = () =>
      outcomeOf(
        shop.call(sessionEndpoints.selectMerchant, { body: { merchantId: second.merchantId } }),
      );

    const [real, invented] = [await claim(shop, second.merchantId), await claim(shop, 'NO-SUCH')];
    const counterClaim = await claim(second, shop.merchantId);
    expect([real.claim, invented.claim]).toEqual([null, null]);
    expect(await trySwitch()).toBe('NOT_FOUND');
    expect((await read(admin, real)).claim).toEqual({
      businessName: `Merchant ${second.merchantId}`,
      ownerEmail: second.email,
      obstacle: null,
    });
    expect(await outcomeOf(tryChange(admin, invented, COMPLETED))).toBe('MERCHANT_CANNOT_JOIN');

    await change(admin, real, COMPLETED);
    expect((await sessionOf(shop)).relatedMerchants).toMatchObject([
      { merchantId: shop.merchantId, merchantType: 'MAIN' },
      { merchantId: second.merchantId, merchantType: 'SUB' },
    ]);
    expect(await trySwitch()).toBe('OK');
    expect(await outcomeOf(tryChange(admin, counterClaim, COMPLETED))).toBe('MERCHANT_CANNOT_JOIN');
  });
});
