import { customerEndpoints, searchEndpoints, transactionEndpoints } from '@tajir/contracts';
import { beforeAll, expect, it } from 'vitest';
import { openShop } from '../support/order-steps';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const NOTHING = { merchants: [], transactions: [], orders: [], customers: [] };

let admin, shop, cashier, order;

const search = (user, text) => user.ok(searchEndpoints.search, { body: { text } });
const rrnsOf = async (user, text) => (await search(user, text)).transactions.map(({ rrn }) => rrn);

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  shop = await openShop(server);
  cashier = await shop.hire('cashier', [shop.otherOutlet.outletId]);

  await importRows(server, shop.merchantId, [
    { rrn: '000000770001', authorizationCode: 'a1B2c3', cardNumber: '411111******1111' },
    {
      rrn: '000000770002',
      cardNumber: '512345******1111',
      outletId: shop.otherOutlet.outletId,
      transactionDate: '2021-01-01 10:00:00',
    },
  ]);
  await importRows(server, '100000001', [
    { rrn: '000000770003', cardNumber: '************1111', transactionDate: '2025-06-15 13:00:00' },
  ]);
  const customer = await shop.addCustomer({ firstName: 'إيمان', phone: '+9647701234567' });
  order = await shop.addOrder({ customerId: customer.id });
});

it.each([
  ['000000770001', ['000000770001']],
  ['٧٧٠٠٠١', ['000000770001']],
  ['\u200fA1b2C3', ['000000770001']],
  ['1111', ['000000770003', '000000770001', '000000770002']],
  ['411111******1111', ['000000770003', '000000770001']],
  ['4111 1111 1111 1111', ['000000770003', '000000770001']],
  ['77000', []],
  ['000', []],
])('finds transactions of any date by %j', async (text, rrns) => {
  expect(await rrnsOf(admin, text)).toEqual(rrns);
});

it("finds a cut card number in a list too, and not another card's", async () => {
  const { data } = await shop.ok(transactionEndpoints.listMerchantTransactions, {
    body: { merchantId: shop.merchantId, search: '411111******1111' },
  });
  expect(data).toMatchObject([{ rrn: '000000770001' }]);
});

it('reaches only the merchants and outlets that the caller may see', async () => {
  expect(await rrnsOf(shop, '1111')).toEqual(['000000770001', '000000770002']);
  expect(await rrnsOf(cashier, '1111')).toEqual(['000000770002']);
  expect(await rrnsOf(await server.signIn('rm@bank.example'), '1111')).toEqual(['000000770003']);
  expect(await search(await server.signIn('admin@other.example'), '1111')).toEqual(NOTHING);

  expect(await search(cashier, 'إيمان')).toEqual(NOTHING);
  expect(await search(await server.signIn('owner@market.example'), 'إيمان')).toEqual(NOTHING);
});

it('finds merchants for staff, however the name is spelled', async () => {
  const found = async (user, text) =>
    (await search(user, text)).merchants.map(({ merchantId }) => merchantId);

  expect(await found(admin, 'مَكتبه دجله')).toEqual(['100000003']);
  expect(await found(admin, '١٠٠٠٠٠٠٠٢')).toEqual(['100000002']);
  expect(await found(admin, 'e')).toContain(shop.merchantId);
  expect(await found(await server.signIn('rm@bank.example'), '10000')).toEqual([
    '100000001',
    '100000003',
  ]);
  expect(await found(shop, '10000')).toEqual([]);
});

it.each(['ايمان', '0770 123 4567', '9647701234567'])(
  'finds a customer and their orders by %j',
  async (text) => {
    expect(await search(shop, text)).toMatchObject({
      customers: [{ id: order.customerId }],
      orders: [{ id: order.id, total: order.total }],
    });
  },
);

it.each(['%', "'; --", '\u064e'])('finds nothing for %j', async (text) => {
  expect(await search(shop, text)).toEqual(NOTHING);
  expect(await search(admin, text)).toEqual(NOTHING);
});

it('gives five of a kind at most, and no deleted customer', async () => {
  const deleted = await shop.addCustomer({ firstName: 'Gone' });
  await shop.ok(customerEndpoints.deleteCustomer, { params: { id: deleted.id } });
  expect(await search(shop, 'gone')).toEqual(NOTHING);

  await importRows(server, shop.merchantId, Array(6).fill({ authorizationCode: 'SAME' }));
  expect(await rrnsOf(shop, 'same')).toHaveLength(5);
});

it('finds an order by its number only while invoicing is on', async () => {
  expect((await search(shop, order.label.toLowerCase())).orders).toMatchObject([{ id: order.id }]);
  await shop.changeSetup({ isInvoicingEnabled: false });
  expect(await search(shop, order.label)).toEqual(NOTHING);
  expect(await search(shop, 'ايمان')).toEqual(NOTHING);
});
