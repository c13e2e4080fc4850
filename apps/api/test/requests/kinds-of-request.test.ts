import {
  linkEndpoints,
  requestEndpoints as endpoints,
  sessionEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import { describe, expect, it } from 'vitest';
import { describeRequest } from '../../src/modules/service-desk/requests/describe-request';
import { callerNamed } from '../../src/demo/acting';
import { findInstitution } from '../../src/modules/identity';
import { PDF } from '../support/applications';
import { faultsOf, openShop } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { linkRequest, paidLink, sandboxOf } from '../support/payment-steps';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';
import {
  ask,
  change,
  COMPLETED,
  openMerchant,
  read,
  sessionOf,
  tryAsking,
  tryChange,
} from './request-steps';

const server = useTestServer();
const signInAdmin = () => server.signIn('admin@bank.example');
const IBAN = 'IQ98NBIQ850123456789012';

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
    const [shop, admin] = [await openMerchant(server), await signInAdmin()];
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
    const shop = await openMerchant(server);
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
    const [shop, admin] = [await openMerchant(server), await signInAdmin()];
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
    const [shop, admin] = [await openMerchant(server), await signInAdmin()];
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
    const { id } = await ask(await openMerchant(server), 'invoicing');
    const { db, services } = server;
    const admin = await callerNamed(db, await findInstitution(db, 'DEMO'), 'admin@bank.example');
    const served = { ...services, config: { ...services.config, mode: 'serve' } };
    expect((await describeRequest(served, admin, id)).setupLeft).toEqual(['gateway']);
  });

  it.each([
    ['pos', 'POS_NOT_ENABLED', 'posRolls', {}],
    ['ecommerce', 'ECOMMERCE_NOT_ENABLED', 'service', { serviceType: 'gateway' }],
  ])('for %s opens the requests that need it', async (product, refusal, type, fields) => {
    const [shop, admin] = [
      await openMerchant(server, { is_pos_enabled: false }),
      await signInAdmin(),
    ];
    await change(admin, await ask(shop, product), { status: 'REJECTED', message: 'Not yet' });
    expect(await outcomeOf(tryAsking(shop, type, fields))).toBe(refusal);

    await change(admin, await ask(shop, product), COMPLETED);
    expect(await outcomeOf(tryAsking(shop, type, fields))).toBe('OK');
  });

  it('for a merchant ID shows nothing of it until an admin adds it to the family', async () => {
    const [shop, second, admin] = [
      await openMerchant(server),
      await openMerchant(server),
      await signInAdmin(),
    ];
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
