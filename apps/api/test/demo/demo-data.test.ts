import {
  authorizationEndpoints,
  demoEndpoints,
  exceptionEndpoints,
  LINK_STATUSES,
  linkEndpoints,
  ORDER_STATUSES,
  orderEndpoints,
  payoutEndpoints,
  productEndpoints,
} from '@tajir/contracts';
import { addDays, startOfMonth } from '@tajir/domain';
import { describe, expect, it } from 'vitest';
import { PLANTED_SALES, WITHHELD_BATCHES } from '../../src/demo/feeds/planted-faults';
import { topUpPayouts, topUpTrade } from '../../src/demo/feeds/top-up-feeds';
import { seedInvoicing } from '../../src/demo/invoicing/seed-invoicing';
import { settleSandbox } from '../../src/demo/settle-sandbox';
import { shopAt } from '../gateways/shop-at';
import { paidLink, sandboxOf } from '../support/payment-steps';
import { importFile } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { dayOf, transactionsOf } from './demo-trade';

describe('a running demo', () => {
  const server = useTestServer();

  it('tops up the days that have passed, and changes none before', async () => {
    await topUpTrade(server.services);
    const past = { to: addDays(dayOf(Date.now()), -1) };
    const before = await transactionsOf(await server.signIn('owner@fuel.example'), past);

    server.advanceClock({ minutes: 3 * 24 * 60 });
    // What the sandbox has settled since must not pass for the end of the last top-up.
    const { owner } = await shopAt(server, 'LATE');
    await paidLink(owner, sandboxOf(owner), { outletId: 'LATE-A' });
    await settleSandbox(server.services);
    await topUpTrade(server.services);

    const fuel = await server.signIn('owner@fuel.example');
    const day = addDays(past.to, 3);
    expect(await transactionsOf(fuel, past)).toEqual(before);
    expect((await transactionsOf(fuel, { from: day, to: day })).totals[0].rows).toBeGreaterThan(10);
  }, 200_000);

  it('has invoicing in every status, made once and whole, with nothing in the inbox', async () => {
    const { services } = server;
    const market = await server.signIn('owner@market.example');
    const list = async (endpoint, user = market) =>
      (await user.ok(endpoint, { query: { limit: 500 } })).data;
    const valuesOf = (records, field) => new Set(records.map((record) => record[field]));
    const inbox = await list(demoEndpoints.listInbox);

    // The first card payment queues a job, by when there are products and an order.
    const jobs = { ...services.jobs, enqueue: () => Promise.reject(new Error('Interrupted')) };
    await expect(seedInvoicing({ ...services, jobs })).rejects.toThrow('Interrupted');
    expect(await list(productEndpoints.listProducts)).toEqual([]);

    await seedInvoicing(services);
    const [orders, links] = [
      await list(orderEndpoints.listOrders),
      await list(linkEndpoints.listLinks),
    ];
    expect(valuesOf(orders, 'status')).toEqual(new Set(ORDER_STATUSES));
    expect(valuesOf(links, 'status')).toEqual(new Set(LINK_STATUSES));
    expect(valuesOf(links, 'needsAttention')).toContain(true);
    expect(valuesOf(await list(productEndpoints.listProducts), 'stockLevel').size).toBe(3);
    expect(await list(demoEndpoints.listInbox)).toEqual(inbox);

    const cashier = await server.signIn('cashier@market.example');
    const [newest] = await list(orderEndpoints.listOrders, cashier);
    const { payments } = await cashier.ok(orderEndpoints.getOrder, { params: newest });
    const settled = await transactionsOf(cashier, { filters: { rrn: { eq: payments[0].rrn } } });
    expect(settled.data).toMatchObject([{ amount: newest.total }]);

    await seedInvoicing(services);
    expect(await list(orderEndpoints.listOrders)).toEqual(orders);
  }, 200_000);

  it('holds the planted exceptions and no others, in all its history', async () => {
    await topUpPayouts(server.services);
    const everything = async (endpoint, email, env, body = {}) => {
      const input = {
        params: { env },
        body: { from: startOfMonth(dayOf(Date.now()), -14), ...body },
      };
      return (await (await server.signIn(email)).ok(endpoint, input)).data;
    };
    const inDemo = (endpoint, body?) => everything(endpoint, 'admin@bank.example', 'demo', body);
    const { listInstitutionExceptions } = exceptionEndpoints;

    const found = await inDemo(listInstitutionExceptions);
    const planted = [
      ...PLANTED_SALES.map(
        ({ kind, merchant, dinars }) => `${kind} ${merchant.code} ${dinars}.000`,
      ),
      ...WITHHELD_BATCHES.map(({ merchant }) => `not_paid_out ${merchant.code} null`),
    ];
    expect(found.map((it) => `${it.kind} ${it.merchantId} ${it.saleAmount}`).toSorted()).toEqual(
      planted.toSorted(),
    );
    expect(found.every(({ date }) => date >= addDays(dayOf(Date.now()), -29))).toBe(true);
    expect(await everything(listInstitutionExceptions, 'admin@other.example', 'other')).toEqual([]);

    const unreconciled = { filters: { status: { eq: 'unreconciled' } } };
    expect(await inDemo(payoutEndpoints.listInstitutionPayouts, unreconciled)).toMatchObject([
      { merchantId: '100000001', difference: '-25000.000' },
    ]);
  }, 200_000);

  it('has an approval for every recent sale, and delivers nothing twice', async () => {
    const fuel = await server.signIn('owner@fuel.example');
    const today = dayOf(Date.now());
    const week = { from: addDays(today, -3), to: addDays(today, 2), limit: 500 };
    const sales = (await transactionsOf(fuel, { ...week, filters: { type: { eq: 'sale' } } })).data;
    const { data: authorizations } = await fuel.ok(
      authorizationEndpoints.listMerchantAuthorizations,
      {
        body: { merchantId: fuel.session.merchantId, ...week },
      },
    );
    const posted = authorizations.filter((it) => it.type === 'sale' && it.postingDate && it.litres);
    const keysOf = (rows) => rows.map(({ rrn, amount }) => `${rrn} ${amount}`).toSorted();
    expect(sales.length).toBeGreaterThan(100);
    expect(keysOf(posted)).toEqual(keysOf(sales));
    expect(new Set(posted.map((it) => it.postingStatus))).toEqual(
      new Set(['Accepted for posting']),
    );

    const frozen = server.services.now();
    const services = { ...server.services, now: () => frozen };
    const importsAfterTopUp = async () => {
      await topUpTrade(services);
      await topUpPayouts(services);
      return (await server.db.selectFrom('imports').select('id').execute()).length;
    };
    expect(await importsAfterTopUp()).toBe(await importsAfterTopUp());
  }, 200_000);

  it('offers a sample file that imports', async () => {
    const admin = await server.signIn('admin@bank.example');
    const { inserted } = await importFile(server, await admin.ok(demoEndpoints.getSampleFeed));

    const { totals } = await transactionsOf(await server.signIn('owner@books.example'));
    expect(inserted).toBeGreaterThan(100);
    expect(totals.reduce((rows, total) => rows + total.rows, 0)).toBe(inserted);
  });
});
