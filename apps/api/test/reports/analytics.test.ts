import {
  analyticsEndpoints as endpoints,
  authorizationCalls,
  namedReportEndpoints,
  outletCalls,
  terminalCalls,
} from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { csvRows } from '../support/read-exports';
import { addUser, importAuthorizations, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const [MAIN, SUB, FUEL] = ['100000900', '100000901', '100000002'];
const GROUP = { groupCode: 'G900' };
const CHAIN = { chainCode: 'CAFES' };

let admin, owner, limited, withoutProduct;

beforeAll(async () => {
  await importRows(server, MAIN, [
    {
      outletId: 'A',
      outletName: 'فرع الأعظمية',
      amount: '150000',
      mdr: '1500',
      cardType: 'Amex',
      rrn: 'amex-a',
    },
    {
      outletId: 'A',
      outletName: 'فرع الأعظمية',
      amount: '40',
      currency: 'USD',
      terminalId: 'A-2',
      source: 'QR',
      rrn: 'qr',
    },
    {
      outletId: 'B',
      amount: '7000',
      cardType: 'American Express',
      rrn: 'amex-b',
      transactionDate: '2025-05-01 09:00:00',
    },
  ]);
  const on = (day, reference, outletId) => ({
    reference,
    outletId,
    authorizationDate: `2025-06-${day} 12:00:00`,
  });
  await importAuthorizations(server, MAIN, [on('11', 'main-a', 'A'), on('12', 'main-b', 'B')]);
  await importAuthorizations(server, SUB, [on('13', 'sub', 'C')]);
  await importAuthorizations(server, FUEL, [on('14', 'stranger', 'D')]);

  // The fuel chain has the cafés' codes, but is not of their family.
  await server.db
    .updateTable('merchants')
    .set({ group_code: GROUP.groupCode, chain_code: CHAIN.chainCode })
    .where('code', 'in', [MAIN, SUB, FUEL])
    .execute();
  await addUser(server, 'limited@cafes.example', 'manager', { merchantId: MAIN, outlets: ['B'] });

  admin = await server.signIn('admin@bank.example');
  owner = await server.signIn('owner@cafes.example');
  limited = await server.signIn('limited@cafes.example');
  withoutProduct = await server.signIn('owner@fuel.example');
});

const valuesOf = async (client, endpoint, body, key) =>
  (await client.ok(endpoint, { body })).data.map((row) => row[key]);
const exported = async (client, body) =>
  csvRows(await client.ok(namedReportEndpoints.exportReportAsCsv, { body }));

describe('outlets', () => {
  const june = { merchantId: MAIN, from: '2025-06-01', to: '2025-06-30' };

  it('have their sales in the period by currency, and are listed even with none', async () => {
    const { data } = await owner.ok(outletCalls.outlets, {
      body: { ...june, outlets: ['A', 'B'] },
    });

    expect(data).toMatchObject([
      {
        terminalCount: 2,
        totals: [
          { currency: 'IQD', rows: 1, gross: '150000.000', fee: '1500.000', net: '148500.000' },
          { currency: 'USD', rows: 1, gross: '40.00', fee: '0.00', net: '40.00' },
        ],
      },
      { terminalCount: 1, totals: [], lastTransactionDate: '2025-05-01' },
    ]);
  });

  it('are totalled over every page of what matches, and of what the caller may see', async () => {
    const totalsOf = async (user, body) =>
      (await user.ok(outletCalls.merchant, { body: { ...june, limit: 1, ...body } })).totals;
    const ofOutletA = [
      { currency: 'IQD', rows: 1, gross: '150000.000', fee: '1500.000', net: '148500.000' },
      { currency: 'USD', rows: 1, gross: '40.00', fee: '0.00', net: '40.00' },
    ];

    expect(await totalsOf(owner, { search: 'الاعظميه' })).toEqual(ofOutletA);
    const body = { ...june, outlets: ['A', 'B'], sort: '-outletId', limit: 1 };
    expect((await owner.ok(outletCalls.outlets, { body })).totals).toEqual(ofOutletA);
    expect(await totalsOf(limited, {})).toEqual([]);
  });

  it('export a line for each currency', async () => {
    const rows = await exported(owner, {
      ...june,
      report: 'outlets',
      outlets: ['A', 'B'],
      columns: ['outletId', 'rows', 'net'],
    });

    expect(rows.map(Object.values)).toEqual([
      ['A', '1', '148500.000', 'IQD'],
      ['A', '1', '40.00', 'USD'],
      ['B', '0', '', ''],
    ]);
  });

  it('are found by name, and page in order of their terminals', async () => {
    const body = { outlets: ['A', 'B'], sort: 'terminalCount', limit: 1 };
    const { nextCursor: cursor } = await owner.ok(outletCalls.outlets, { body });

    expect(await valuesOf(owner, outletCalls.outlets, { ...body, cursor }, 'outletId')).toEqual([
      'A',
    ]);
    expect(
      await valuesOf(owner, outletCalls.merchant, { ...june, search: 'الاعظميه' }, 'outletId'),
    ).toEqual(['A']);
    expect(await valuesOf(limited, outletCalls.merchant, june, 'outletId')).toEqual(['B']);
  });
});

it.each([
  [{ sort: 'lastUsedAt', limit: 1 }, ['B-1']],
  [{ filters: { outletId: { eq: 'A' } } }, ['A-1', 'A-2']],
  [{ search: 'a-2' }, ['A-2']],
  [{ from: '2025-06-15' }, ['A-1', 'A-2']],
])('lists terminals for %j', async (criteria, terminalIds) => {
  const body = { outlets: ['A', 'B'], ...criteria };
  expect(await valuesOf(owner, terminalCalls.outlets, body, 'terminalId')).toEqual(terminalIds);
});

it('exports QR transactions, and no others', async () => {
  expect(await exported(owner, { report: 'qrTransactions' })).toMatchObject([{ RRN: 'qr' }]);
});

it('finds Amex transactions however the brand is spelt', async () => {
  const { listMerchantAmexTransactions, listOutletsAmexTransactions } = endpoints;

  expect(await valuesOf(owner, listMerchantAmexTransactions, { merchantId: MAIN }, 'rrn')).toEqual([
    'amex-a',
    'amex-b',
  ]);
  expect(await valuesOf(owner, listOutletsAmexTransactions, { outlets: ['B'] }, 'rrn')).toEqual([
    'amex-b',
  ]);
  expect(await exported(limited, { report: 'amexTransactions' })).toMatchObject([
    { RRN: 'amex-b' },
  ]);
});

it('counts only the outlets and terminals that are asked about and may be seen', async () => {
  const count = (client, body = {}) =>
    client.ok(endpoints.countOutletsAndTerminals, { body: { merchantId: MAIN, ...body } });

  expect(await count(owner, { outlets: ['A', 'B'] })).toMatchObject({
    outletCount: 2,
    terminalCount: 3,
    ...GROUP,
    ...CHAIN,
  });
  expect(await count(owner)).toMatchObject({ outletCount: 3 });
  expect(await count(limited)).toMatchObject({ outletCount: 1, terminalCount: 1 });
});

describe.each([
  ['groupAuthorizations', endpoints.listGroupAuthorizations, GROUP],
  ['chainAuthorizations', endpoints.listChainAuthorizations, CHAIN],
])('%s', (report, endpoint, code) => {
  const found = (client, body = {}) =>
    valuesOf(client, endpoint, { ...code, ...body }, 'reference');

  it("shows the caller's own family, and staff the whole of it", async () => {
    expect(await found(owner)).toEqual(['sub', 'main-b', 'main-a']);
    expect(await found(limited)).toEqual(['main-b']);
    expect(await found(admin)).toEqual(['stranger', 'sub', 'main-b', 'main-a']);
    expect(await exported(owner, { report, ...code })).toHaveLength(3);
  });

  it('goes by fromDate and toDate, and names the one at fault', async () => {
    const reversed = await owner.call(endpoint, {
      body: { ...code, fromDate: '2025-06-13', toDate: '2025-06-12' },
    });

    expect(await found(owner, { fromDate: '2025-06-12', toDate: '2025-06-12' })).toEqual([
      'main-b',
    ]);
    expect(Object.keys(reversed.body.fields)).toEqual(['toDate']);
  });
});

it("pages a group by offset, and opens a SUB merchant's row", async () => {
  const page = (offset) =>
    owner.ok(endpoints.listGroupAuthorizations, { body: { ...GROUP, limit: 1, offset } });
  const [ofSub] = (await page(0)).data;

  expect(await page(2)).toMatchObject({
    data: [{ reference: 'main-a' }],
    nextCursor: null,
    totals: [{ rows: 3 }],
  });
  expect(await owner.ok(authorizationCalls.record, { params: { id: ofSub.id } })).toEqual(ofSub);
});

it("lists a group's merchants within the family", async () => {
  expect(await valuesOf(owner, endpoints.listGroupMerchants, GROUP, 'merchantType')).toEqual([
    'MAIN',
    'SUB',
  ]);
  expect(await exported(owner, { report: 'groupMerchants', ...GROUP })).toMatchObject([
    { 'Merchant ID': MAIN },
    { 'Merchant ID': SUB },
  ]);
});

it.each([
  [endpoints.listMerchantAmexTransactions, { merchantId: FUEL }],
  [endpoints.listOutletsAmexTransactions, { outlets: ['D'] }],
  [endpoints.countOutletsAndTerminals, { merchantId: FUEL }],
  [endpoints.listGroupMerchants, GROUP],
  [endpoints.listGroupAuthorizations, GROUP],
  [endpoints.listChainAuthorizations, CHAIN],
  [namedReportEndpoints.exportReportAsCsv, { report: 'chainAuthorizations', ...CHAIN }],
])('refuses a merchant without the product, but not staff (%#)', async (endpoint, body) => {
  expect((await withoutProduct.call(endpoint, { body })).body.code).toBe('ANALYTICS_NOT_ENABLED');
  expect((await admin.call(endpoint, { body })).status).toBe(200);
});
