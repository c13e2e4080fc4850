import { sessionEndpoints, setupEndpoints } from '@tajir/contracts';
import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startIxopayServer } from '../support/ixopay-server';
import { startMpgsServer } from '../support/mpgs-server';
import { refund } from '../support/payment-steps';
import { testConfig } from '../support/test-config';
import { useTestServer } from '../support/test-server';
import { itHasASandbox } from './sandbox-cases';
import { shopAt } from './shop-at';

const [ixopay, mpgs, unlisted] = await Promise.all([
  startIxopayServer(),
  startMpgsServer(),
  startIxopayServer(),
]);
const server = useTestServer({ GATEWAY_ORIGINS: `${ixopay.address} ${mpgs.address}` });
afterAll(() => Promise.all([ixopay, mpgs, unlisted].map((gateway) => gateway.stop())));

let admin;
beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

async function setUp(merchantId, gateway?) {
  const on = (endpoint) => (body?) => admin.call(endpoint, { params: { merchantId }, body });
  return {
    ...(await shopAt(server, merchantId, gateway)),
    update: on(setupEndpoints.updateInvoicingSetup),
    save: on(setupEndpoints.saveGatewayAccount),
    retire: on(setupEndpoints.retireGatewayAccount),
    test: on(setupEndpoints.testGatewayAccount),
    tamper: (changes) =>
      server.db
        .updateTable('gateway_accounts')
        .from('merchants')
        .set(changes)
        .whereRef('merchants.id', '=', 'merchant_id')
        .where('merchants.code', '=', merchantId)
        .execute(),
    audited: () =>
      server.db
        .selectFrom('audit_log')
        .innerJoin('merchants', 'merchants.id', 'audit_log.merchant_id')
        .select(['action', 'details'])
        .where('merchants.code', '=', merchantId)
        .where('actor_email', '=', 'admin@bank.example')
        .orderBy('audit_log.id')
        .execute(),
  };
}

const withoutSecrets = ({ gateway, address, username }) => ({ gateway, address, username });
const surcharge = (type, value, currency = 'IQD') => ({ currency, type, value });

describe('services, currencies, outlets and surcharges', () => {
  let shop;
  beforeAll(async () => {
    shop = await setUp('TERMS');
  });

  it('changes only what is named, for the next link, and audits the difference', async () => {
    const surcharges = [surcharge('percentage', '٢٫٥'), surcharge('amount', '0.30', 'USD')];
    await shop.update({ surcharges });
    expect(await shop.newLink()).toMatchObject({ surcharge: '2250.000' });
    expect(await shop.newLink({ currency: 'USD' })).toMatchObject({ surcharge: '0.30' });

    await shop.update({ isRefundEnabled: false, eligibleCurrencies: ['iqd', 'IQD'] });
    await shop.update({ isRefundEnabled: false });
    expect((await shop.owner.ok(sessionEndpoints.getSession)).permissions).toMatchObject({
      isInvoicingEnabled: true,
      isRefundEnabled: false,
      eligibleCurrencies: ['IQD'],
      surcharges: [surcharge('percentage', '2.5')],
    });
    expect((await shop.audited()).at(-1).details).toEqual({
      before: {
        isRefundEnabled: true,
        eligibleCurrencies: ['IQD', 'USD'],
        surcharges: expect.any(Array),
      },
      after: {
        isRefundEnabled: false,
        eligibleCurrencies: ['IQD'],
        surcharges: [surcharge('percentage', '2.5')],
      },
    });
  });

  it.each([
    [{ eligibleCurrencies: [] }, 'eligibleCurrencies', /At least one currency/],
    [{ surcharges: [surcharge('percentage', '100.01')] }, 'surcharges.0.value', /at most 100/],
    [{ surcharges: [surcharge('percentage', '0')] }, 'surcharges.0.value', /above 0/],
    [{ surcharges: [surcharge('amount', '250.5')] }, 'surcharges.0.value', /whole units/],
    [{ surcharges: [surcharge('amount', '-1')] }, 'surcharges.0.value', /more than 0/],
    [{ surcharges: [surcharge('amount', '1', 'EUR')] }, 'surcharges.0.currency', /IQD/],
    [
      { surcharges: [surcharge('amount', 1), surcharge('amount', 2)] },
      'surcharges.1.currency',
      /already/,
    ],
  ])('refuses %j', async (changes, path, message) => {
    expect((await shop.update(changes)).body.fields).toEqual({
      [path]: expect.stringMatching(message),
    });
  });

  it("stores nothing if an outlet is another merchant's, and closes one that is left out", async () => {
    const changes = { isInvoicingEnabled: false, enabledOutletsInvoicing: ['100001'] };
    expect((await shop.update(changes)).status).toBe(404);
    await shop.newLink();

    await shop.update({ enabledOutletsInvoicing: [] });
    await expect(shop.newLink()).rejects.toThrow('LINKS_NOT_ENABLED');
  });
});

describe('gateway accounts', () => {
  it('never gives a secret back, and stores, logs and audits none in the clear', async () => {
    const shop = await setUp('SECRETS', ixopay);
    const answers = [
      await shop.test({ ...ixopay.account, password: 'the-ixopay-mistake' }),
      await shop.save({ ...ixopay.account, password: 'the-ixopay-replacement' }),
    ].map(({ body }) => body);
    const stored = await server.db.selectFrom('gateway_accounts').select('credentials').execute();

    expect(answers[0].detail).toContain('/api/v3/status/…/');
    expect(answers[1].gatewayAccount).toMatchObject({ hasCallbackSecret: true });
    expect((await shop.audited()).at(-1)).toMatchObject({ details: { changed: ['password'] } });
    const sealed = stored.map(({ credentials }) => Buffer.from(credentials).toString());
    const everything = [answers, sealed, server.logLines, await shop.audited()];
    expect(JSON.stringify(everything)).not.toContain('the-ixopay-');
  });

  it('keeps blank secrets only for the same gateway and address', async () => {
    const shop = await setUp('BLANKS', ixopay);
    const blank = { ...withoutSecrets(ixopay.account), password: '', apiKey: ' ' };
    expect((await shop.save(blank)).body.gatewayAccount.hasCallbackSecret).toBe(true);
    expect((await shop.test(blank)).body.outcome).toBe('connected');

    for (const move of [{ address: mpgs.address }, { gateway: 'mpgs' }]) {
      for (const send of [shop.save, shop.test]) {
        expect((await send({ ...blank, ...move })).body.fields.password).toMatch(/again/);
      }
    }
    const { body } = await shop.save({ ...blank, callbackSecret: null });
    expect(body.gatewayAccount.hasCallbackSecret).toBe(false);
  });

  it('calls no address that the operator has not allowed, even one saved earlier', async () => {
    const shop = await setUp('ALLOWED', ixopay);
    for (const send of [shop.save, shop.test]) {
      expect((await send(unlisted.account)).body.fields.address).toMatch(/not on the operator's/);
    }

    await shop.tamper({ address: unlisted.address });
    expect((await shop.start(await shop.newLink())).body.code).toBe('GATEWAY_UNAVAILABLE');
    expect(unlisted.requests).toEqual([]);
  });

  it('mends in place credentials that can no longer be decrypted', async () => {
    const shop = await setUp('SEALED', mpgs);
    const link = await shop.paidLink();
    await shop.tamper({ credentials: randomBytes(64) });
    expect((await shop.update({})).body.gatewayAccount.username).toBeNull();
    const { body } = await shop.refund(link, '5000');
    expect(body.status).toBe('PENDING');

    await shop.save(mpgs.account);
    await shop.poll();
    await expect.poll(() => shop.refundStatusOf(body)).toBe('COMPLETED');
  });

  it('allows nothing by default, and plain HTTP only on loopback', () => {
    expect(testConfig({}).gateways.paymentOrigins).toEqual([]);
    for (const GATEWAY_ORIGINS of ['http://gateway.example', 'https://gateway.example/api/v3']) {
      expect(() => testConfig({ GATEWAY_ORIGINS })).toThrow('GATEWAY_ORIGINS must list https');
    }
  });

  it.each([ixopay, mpgs])('tests a connection to $account.gateway', async (gateway) => {
    const shop = await setUp(`TEST-${gateway.account.gateway}`);
    const outcomeOf = async (changes) =>
      (await shop.test({ ...gateway.account, ...changes })).body.outcome;

    expect(await outcomeOf({})).toBe('connected');
    expect(await outcomeOf({ password: 'wrong' })).toBe('credentialsRefused');
    gateway.setDown(true);
    expect(await outcomeOf({}).finally(() => gateway.setDown(false))).toBe('unexpectedAnswer');
    expect((await shop.update({})).body.gatewayAccount).toBeNull();
  });

  it('refunds through the account that took the payment, with its newest password', async () => {
    const shop = await setUp('MOVING', ixopay);
    const link = await shop.paidLink();
    await shop.save({ ...ixopay.account, password: 'no longer right' });
    await shop.save(mpgs.account);
    await shop.save(ixopay.account);
    await shop.save(mpgs.account);
    expect((await shop.retire()).body.gatewayAccount).toBeNull();

    const owner = await server.signIn('owner@moving.example');
    const { body } = await refund(owner, link, '5000');
    expect(ixopay.refunds.get(body.id).status).toBe('completed');
    const actions = (await shop.audited()).slice(2).map(({ action }) => action.split('.')[1]);
    expect(actions.join(' ')).toBe(
      'changed retired added retired restored retired restored retired',
    );
  });
});

describe('the sandbox', () => itHasASandbox(server));
