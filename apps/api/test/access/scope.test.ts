import { merchantEndpoints, transactionEndpoints as endpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { csvRows } from '../support/read-exports';
import { importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const MARKET = { merchantId: '100000001' };

beforeAll(async () => {
  await importRows(server, MARKET.merchantId, [
    { outletId: '100001', terminalId: 'T1', amount: '1000.250' },
    { outletId: '100002', terminalId: 'T2', amount: '2000.250', rrn: '000000555001' },
    { outletId: '', outletName: '', terminalId: '', amount: '4000.250' },
  ]);
  await importRows(
    server,
    MARKET.merchantId,
    [{ outletId: '100001', amount: '8000.250' }],
    'OTHER',
  );
});

const grossFor = async (client, body = {}) => {
  const { totals } = await client.ok(endpoints.listMerchantTransactions, {
    body: { ...MARKET, ...body },
  });
  return totals[0]?.gross;
};

const codesIn = async (client, endpoint, body, key) =>
  (await client.ok(endpoint, { body })).data.map((record) => record[key]);

describe('a cashier who is limited to one outlet', () => {
  it('finds only its rows in totals, search and exports', async () => {
    const cashier = await server.signIn('cashier@market.example');
    const file = await cashier.ok(endpoints.exportMerchantTransactions, { body: MARKET });

    expect(await grossFor(await server.signIn('owner@market.example'))).toBe('7000.750');
    expect(await grossFor(cashier)).toBe('1000.250');
    expect(await grossFor(cashier, { search: '000000555001' })).toBeUndefined();
    expect(csvRows(file).map((row) => row.Amount)).toEqual(['1000.250']);
    expect(await codesIn(cashier, merchantEndpoints.listOutlets, MARKET, 'outletId')).toEqual([
      '100001',
    ]);
  });

  it.each([
    [endpoints.listMerchantTransactions, { ...MARKET, filters: { outletId: { eq: '100002' } } }],
    [endpoints.listMerchantTransactions, { ...MARKET, filters: { terminalId: { in: ['T2'] } } }],
    [endpoints.listOutletsTransactions, { outlets: ['100001', '100002'] }],
  ])('cannot name another (%#)', async (endpoint, body) => {
    const cashier = await server.signIn('cashier@market.example');
    const owner = await server.signIn('owner@market.example');

    expect((await cashier.call(endpoint, { body })).status).toBe(404);
    expect((await owner.call(endpoint, { body })).status).toBe(200);
  });
});

it('keeps two institutions apart that use the same merchant ID', async () => {
  expect(await grossFor(await server.signIn('admin@bank.example'))).toBe('7000.750');
  expect(await grossFor(await server.signIn('admin@other.example'))).toBe('8000.250');
  expect(await grossFor(await server.signIn('super@bank.example', { fiCode: 'OTHER' }))).toBe(
    '8000.250',
  );
});

it.each([
  ['owner@fuel.example', ['100000002']],
  ['owner@cafes.example', ['100000900', '100000901']],
  ['rm@bank.example', ['100000001', '100000003']],
  ['admin@bank.example', ['100000001', '100000002', '100000003', '100000900', '100000901']],
  ['admin@other.example', ['100000001']],
])('lists to %s the merchants %j', async (email, merchantIds) => {
  const client = await server.signIn(email);

  expect(await codesIn(client, merchantEndpoints.listMerchants, {}, 'merchantId')).toEqual(
    merchantIds,
  );
});

it.each([
  ['اسواق', ['100000001']],
  ['دجله مکتبه', ['100000003']],
  ['٠٠٠٢', ['100000002']],
  ['%', []],
])('finds merchants by "%s", whatever the form of its letters', async (search, merchantIds) => {
  const admin = await server.signIn('admin@bank.example');

  expect(await codesIn(admin, merchantEndpoints.listMerchants, { search }, 'merchantId')).toEqual(
    merchantIds,
  );
});
