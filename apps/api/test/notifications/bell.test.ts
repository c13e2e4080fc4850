import { notificationEndpoints as endpoints, sessionEndpoints } from '@tajir/contracts';
import { expect, it } from 'vitest';
import { notifyMerchant } from '../../src/modules/notifications';
import { linesOf, openShop } from '../support/order-steps';
import { outcomeOf } from '../support/outcome';
import { paidLink, sandboxOf } from '../support/payment-steps';
import { useTestServer } from '../support/test-server';

const server = useTestServer({ MERCHANT_IDLE_MINUTES: '5' });

const bellOf = (user, query?) => user.ok(endpoints.listNotifications, { query });
const kindsOf = async (user) => (await bellOf(user)).data.map(({ kind }) => kind);
const receive = (shop, fields?) =>
  paidLink(shop, sandboxOf(shop), { outletId: shop.outletId, ...fields });

async function notifyOfFailedRefund(outletCode) {
  const place = await server.db
    .selectFrom('outlets')
    .select(['institution_id as institutionId', 'merchant_id as merchantId', 'id as outletId'])
    .where('code', '=', outletCode)
    .executeTakeFirstOrThrow();
  const values = { amount: '1000.000', currency: 'IQD', about: '' };
  const notice = { ...place, kind: 'refundFailed', values, path: '/refunds', at: new Date() };
  await notifyMerchant(server.db, notice);
}

it('tells of a payment and of low stock, newest first, each with its address', async () => {
  const shop = await openShop(server);
  const link = await receive(shop, { description: 'March rent' });
  const product = await shop.addProduct({ threshold: 3 });
  await shop.addOrder({ items: linesOf([product, 8]) });

  const first = await bellOf(shop, { fiCode: 'DEMO', merchantId: shop.merchantId, limit: 1 });
  expect(first).toMatchObject({
    unread: 2,
    data: [{ kind: 'lowStock', values: { product: 'Olive oil', stock: 2 }, isRead: false }],
  });
  expect(first.data[0].path).toContain(product.id);
  expect((await bellOf(shop, { cursor: first.nextCursor })).data).toMatchObject([
    {
      kind: 'paid',
      values: { amount: '90000.000', currency: 'IQD', about: 'March rent' },
      path: `/payment-links?open=${link.id}`,
    },
  ]);

  const elsewhere = await shop.call(endpoints.listNotifications, { query: { fiCode: 'OTHER' } });
  expect(elsewhere.status).toBe(404);
});

it('keeps read marks for each user, and leaves unread what came after a look', async () => {
  const shop = await openShop(server);
  const manager = await shop.hire('manager');
  for (const amount of ['1000', '2000', '3000']) await receive(shop, { amount });
  const [newest, middle] = (await bellOf(shop)).data;
  const marks = async () => (await bellOf(shop)).data.map(({ isRead }) => isRead);

  await shop.ok(endpoints.markNotificationRead, { params: { id: middle.id } });
  await shop.ok(endpoints.markNotificationRead, { params: { id: middle.id } });
  expect(await marks()).toEqual([false, true, false]);

  await receive(shop);
  await shop.ok(endpoints.markAllNotificationsRead, { params: { id: newest.id } });
  expect(await marks()).toEqual([false, true, true, true]);
  expect((await bellOf(shop)).unread).toBe(1);
  expect((await bellOf(manager)).unread).toBe(4);

  const unknown = await shop.call(endpoints.markNotificationRead, { params: { id: 'x' } });
  expect(unknown.status).toBe(404);
});

it("keeps to a user's outlets, and keeps refunds from a cashier", async () => {
  const shop = await openShop(server);
  const cashier = await shop.hire('cashier');
  const otherManager = await shop.hire('manager', [shop.otherOutlet.outletId]);
  await receive(shop);
  await notifyOfFailedRefund(shop.outletId);

  expect(await kindsOf(shop)).toEqual(['refundFailed', 'paid']);
  expect(await bellOf(cashier)).toMatchObject({ unread: 1, data: [{ kind: 'paid' }] });
  expect(await bellOf(otherManager)).toMatchObject({ unread: 0, data: [] });
});

it('follows an owner from a MAIN merchant to its SUB', async () => {
  const owner = await server.signIn('owner@cafes.example');
  await notifyOfFailedRefund('190101');
  expect(await kindsOf(owner)).toEqual([]);

  await owner.ok(sessionEndpoints.selectMerchant, { body: { merchantId: '100000901' } });
  expect(await kindsOf(owner)).toEqual(['refundFailed']);
});

it('does not keep an idle session alive', async () => {
  const owner = await server.signIn('owner@market.example');
  server.advanceClock({ minutes: 3 });
  await bellOf(owner);
  server.advanceClock({ minutes: 3 });
  expect(await outcomeOf(owner.call(sessionEndpoints.getSession))).toBe('SESSION_IDLE');
});
