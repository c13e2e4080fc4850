import { transactionEndpoints as endpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { fixture, importFile, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const expected = JSON.parse(fixture('settlement/expected.json').toString());
const BOOKS = '100000003';
const MARCH = { from: '2025-03-01', to: '2025-03-31' };

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  await importFile(server, fixture('settlement/clean.csv'));
});

const list = (merchantId, body = {}, query?) =>
  admin.ok(endpoints.listMerchantTransactions, {
    body: { merchantId, limit: 500, ...body },
    query,
  });

const amountsOf = async (merchantId, body?, query?) =>
  (await list(merchantId, body, query)).data.map(({ amount }) => amount);

async function everyPage(body) {
  const pages = [await list(BOOKS, body)];
  while (pages.at(-1).nextCursor) {
    pages.push(await list(BOOKS, { ...body, cursor: pages.at(-1).nextCursor }));
  }
  return pages;
}

describe('totals', () => {
  it('are exact, for each currency, over the whole filter', async () => {
    expect((await list(BOOKS, { limit: 1 })).totals).toEqual(expected.wholeFile);
    expect((await list(BOOKS, { ...MARCH, limit: 1 })).totals).toEqual(expected.filtered.totals);
  });

  it.each([
    MARCH,
    { from: '2025-03-10', to: '2025-03-12', dateBasis: 'settlement' },
    { filters: { type: { eq: 'refund' } } },
    {
      to: '2025-03-15',
      filters: { outletId: { in: ['300001', '300003'] }, currency: { eq: 'iqd' } },
    },
  ])('from the daily roll-ups are those of the rows for %j', async (criteria) => {
    // A filter on the amount, though it leaves no row out, cannot be answered from the roll-ups.
    const filters = { ...criteria.filters, amount: { gte: '-999999999' } };
    const fromRollUps = await list(BOOKS, criteria);

    expect(fromRollUps.data).not.toHaveLength(0);
    expect(fromRollUps).toEqual(await list(BOOKS, { ...criteria, filters }));
  });

  it('keep the fils of a fee, and never add dinars to dollars', async () => {
    await importRows(server, 'FILS', [
      { amount: '12750.000', mdr: '127.500' },
      { amount: '2500000.000' },
      { amount: '40.00', currency: 'USD' },
    ]);
    const { data, totals } = await list('FILS', { sort: 'amount' });

    expect(data[1]).toMatchObject({ amount: '12750.000', mdr: '127.500', netAmount: '12622.500' });
    expect(totals).toEqual([
      { currency: 'IQD', rows: 2, gross: '2512750.000', fee: '127.500', net: '2512622.500' },
      { currency: 'USD', rows: 1, gross: '40.00', fee: '0.00', net: '40.00' },
    ]);
  });
});

describe('dates', () => {
  it("are cut in the institution's zone, to the millisecond", async () => {
    await importRows(
      server,
      'EDGES',
      ['2027-02-28T21:30:00Z', '2027-03-31T20:59:59.500Z', '2027-03-31T21:00:00Z'].map(
        (transactionDate) => ({ transactionDate, settlementDate: '2027-04-04' }),
      ),
    );
    const { data, totals } = await list('EDGES', { from: '2027-03-01', to: '2027-03-31' });

    expect(data.map((row) => row.transactionDate)).toEqual([
      '2027-03-31T20:59:59.500Z',
      '2027-02-28T21:30:00.000Z',
    ]);
    expect(totals).toMatchObject([{ rows: 2 }]);
  });

  it('can be those of settlement', async () => {
    const day = { from: '2025-03-02', to: '2025-03-02', dateBasis: 'settlement' };
    const { data } = await list(BOOKS, day);

    expect(new Set(data.map((row) => row.settlementDate))).toEqual(new Set(['2025-03-02']));
    expect(data.map((row) => row.rrn)).toContain('000007000000');
  });

  it('choose the same rows when the order is by the other date, however late one settled', async () => {
    await importRows(server, 'LATE', [
      { amount: '1', transactionDate: '2025-01-10 00:00:00', settlementDate: '2025-06-02' },
      { amount: '2', transactionDate: '2025-06-30 23:59:59', settlementDate: '2025-06-30' },
      { amount: '3', transactionDate: '2025-06-15 12:00:00', settlementDate: '2025-09-01' },
    ]);
    const june = { from: '2025-06-01', to: '2025-06-30' };

    expect(await amountsOf('LATE', { ...june, dateBasis: 'settlement' })).toEqual([
      '2.000',
      '1.000',
    ]);
    expect(await amountsOf('LATE', { ...june, sort: 'settlementDate' })).toEqual([
      '2.000',
      '3.000',
    ]);
  });
});

describe('paging', () => {
  it.each([
    ['-transactionDate', (row) => -Date.parse(row.transactionDate)],
    ['settlementDate', (row) => Date.parse(row.settlementDate)],
    ['amount', (row) => Number(row.amount)],
    ['-netAmount', (row) => -Number(row.netAmount)],
  ])('by %s gives each row once, in order, with totals on the first page', async (sort, rank) => {
    const pages = await everyPage({ sort, limit: 60 });
    const rows = pages.flatMap((page) => page.data);

    expect(pages.map((page) => 'totals' in page)).toEqual([true, false, false, false]);
    expect(new Set(rows.map((row) => row.id)).size).toBe(240);
    expect(rows.map(rank)).toEqual(rows.map(rank).toSorted((a, b) => a - b));
  });

  it('refuses the cursor of another order, or one that was altered', async () => {
    const { nextCursor } = await list(BOOKS, { limit: 1, sort: 'amount' });
    const altered = Buffer.from('["-transactionDate","soon","1"]').toString('base64url');

    for (const cursor of [nextCursor, altered]) {
      const body = { merchantId: BOOKS, cursor };
      const answer = await admin.call(endpoints.listMerchantTransactions, { body });
      expect([answer.status, answer.body.code]).toEqual([400, 'INVALID_CURSOR']);
    }
  });
});

describe('finding rows', () => {
  const [SALE, REFUND, DOLLARS] = ['25000.000', '-25000.000', '12.50'];

  beforeAll(() =>
    importRows(server, 'FIND', [
      { amount: SALE, rrn: '000731942058', cardNumber: '512345******0008', source: 'QR' },
      { amount: REFUND, type: 'Refund', authorizationCode: '0412E7', terminalId: 'FIND-T2' },
      {
        amount: DOLLARS,
        currency: 'USD',
        cardType: 'AMEX',
        outletId: 'FIND-B',
        reference: 'Psp77 Mod78',
      },
    ]),
  );

  it.each([
    ['000731942058', [SALE]],
    ['731942058', [SALE]],
    ['٠٠٠٨', [SALE]],
    ['512345******0008', [SALE]],
    ['0412e7', [REFUND]],
    ['25,000', [REFUND, SALE]],
    ['25,000\u00a0IQD', [REFUND, SALE]],
    ['usd 12.50', [DOLLARS]],
    ['25,000 USD', []],
    ['Psp77 Mod78', [DOLLARS]],
    ['psp77', [DOLLARS]],
    ['psp77 mod79', []],
    ['-25000', [REFUND]],
    ['١٢٫٥', [DOLLARS]],
    ["%' OR 1=1 --", []],
  ])('by the search %s', async (search, amounts) => {
    expect(await amountsOf('FIND', { search, sort: 'amount' })).toEqual(amounts);
  });

  it.each([
    [{ type: { in: ['refund', 'chargeback'] } }, [REFUND]],
    [{ source: { eq: 'qr' } }, [SALE]],
    [{ cardType: { eq: 'amex' } }, [DOLLARS]],
    [{ rrn: { eq: '000731942058' } }, [SALE]],
    [{ authorizationCode: { in: ['0412E7'] } }, [REFUND]],
    [{ outletId: { eq: 'FIND-B' } }, [DOLLARS]],
    [{ terminalId: { in: ['FIND-T2'] } }, [REFUND]],
    [{ amount: { gte: '12.5', lte: '24999.999' } }, [DOLLARS]],
    [{ type: { in: [] } }, []],
  ])('by the filter %j', async (filters, amounts) => {
    expect(await amountsOf('FIND', { filters })).toEqual(amounts);
  });

  it('by the kind in the address', async () => {
    expect(await amountsOf('FIND', {}, { type: 'refund' })).toEqual([REFUND]);
    expect((await list('FIND', {}, { type: 'qr' })).totals).toMatchObject([{ gross: SALE }]);
  });

  it('by one outlet, or several', async () => {
    const one = await admin.ok(endpoints.listOutletTransactions, { body: { outletId: 'FIND-B' } });
    const several = await admin.ok(endpoints.listOutletsTransactions, {
      body: { outlets: ['FIND-A', 'FIND-B'] },
    });

    expect(one.totals).toMatchObject([{ currency: 'USD', rows: 1 }]);
    expect(several.data).toHaveLength(3);
  });

  it('by ID', async () => {
    const [row] = (await list('FIND')).data;
    const get = (id) =>
      admin.call(endpoints.getTransaction, { params: { id }, query: { merchantId: 'FIND' } });

    expect((await get(row.id)).body).toEqual(row);
    expect((await get('1e99')).status).toBe(404);
  });
});

it.each([
  [{ from: '2025-02-30' }, { from: 'Must be a real date, written as YYYY-MM-DD' }],
  [{ from: '2025-03-02', to: '2025-03-01' }, { to: 'The end date is before the start date' }],
  [{ from: '2019-01-01', to: '2025-01-01' }, { to: 'A date range can span at most 5 years' }],
  [{ limit: 501 }, { limit: 'Must be at most 500' }],
  [{ sort: 'rrn' }, { sort: expect.stringContaining('amount, -amount') }],
  [
    { filters: { colour: { eq: 'red' } } },
    { 'filters.colour': 'This field is not supported here' },
  ],
  [{ filters: { amount: { gte: 'ten' } } }, { 'filters.amount.gte': expect.any(String) }],
])('refuses %j and names the cause', async (criteria, fields) => {
  const body = { merchantId: BOOKS, ...criteria };
  const answer = await admin.call(endpoints.listMerchantTransactions, { body });

  expect(answer.status).toBe(400);
  expect(answer.body.fields).toEqual(fields);
});
