import { merchantEndpoints, payoutEndpoints, terminalEndpoints } from '@tajir/contracts';
import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { fixture, REAL_ADYEN, REAL_STRIPE } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { csvFor, placesOf } from './feed-files';
import { commit, importText, preview, rowsFrom, transactionsOf } from './import-steps';

const server = useTestServer();

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const importRows = (merchant, rows) => importText(server, csvFor(merchant, rows));

describe("a row's key", () => {
  it('tells apart rows that share an RRN, and identical rows of one file', async () => {
    const rows = [
      {},
      {},
      { 'Transaction Type': 'Refund' },
      { 'Terminal ID': 'KEYS-T2' },
      { 'Transaction Date': '2025-03-14 10:00:00.001' },
    ];
    expect(await importRows('KEYS', rows)).toMatchObject({ inserted: 5, duplicates: 0 });
    expect(await importRows('KEYS', [...rows, {}])).toMatchObject({ inserted: 1, duplicates: 5 });
  });

  it('is derived in a way that stored rows depend on', async () => {
    await importRows('FIXED', [{}, {}]);
    const { data } = await transactionsOf(admin, 'FIXED');
    expect(data.map(({ reference }) => reference)).toEqual([
      'Rbfaa8093a0e9e045cb0c3605',
      'Rbfaa8093a0e9e045cb0c3605-2',
    ]);
  });

  it('survives sorting, another zone and a spreadsheet that drops zeros', async () => {
    const saved = {
      'Terminal ID': '42',
      RRN: '731942058',
      'Transaction Date': '2025-03-14T07:00Z',
    };
    await importRows(
      'SAVED',
      ['1', '2'].map((Amount) => ({ 'Terminal ID': '00000042', Amount })),
    );

    const again = await importRows(
      'SAVED',
      ['2', '1'].map((Amount) => ({ ...saved, Amount })),
    );
    expect(again).toMatchObject({ inserted: 0, duplicates: 2, newTerminals: { count: 0 } });
  });

  it("is the file's own reference where it has one", async () => {
    const rows = [{ Reference: 'A' }, { Reference: 'A', RRN: '2' }, { Reference: 'B' }];
    expect(await importRows('REFS', rows)).toMatchObject({ inserted: 2, duplicates: 1 });

    const clash = await importRows('REFS', [{ Reference: 'C' }, { Reference: 'C', MDR: '1' }]);
    expect(placesOf(clash)).toEqual([[3, null, 'conflictsWithRow']]);
    expect((await transactionsOf(admin, 'REFS')).data).toHaveLength(2);
  });
});

it('remembers each import that delivered a row again', async () => {
  const first = await importRows('AGAIN', [{ Reference: 'A' }]);
  const second = await importRows(
    'AGAIN',
    ['A', 'A', 'B'].map((Reference) => ({ Reference })),
  );

  const imports = `('${first.id}', '${second.id}')`;
  const query = `SELECT reference, import_id FROM redeliveries WHERE import_id IN ${imports}`;
  expect(await rowsFrom(server.db, query)).toEqual([{ reference: 'A', import_id: second.id }]);
});

it("keeps the roll-ups by Baghdad's days, through overlapping files that race", async () => {
  const sales = ['2025-02-28T20:59:59Z', '2025-02-28T21:00:00Z', '2025-03-01T09:00:00Z'].map(
    (time) => ({ 'Transaction Date': time, MDR: '127.500' }),
  );
  const files = [sales.slice(0, 2), sales.slice(1), sales];
  const results = await Promise.all(files.map((rows) => importRows('ROLL', rows)));
  expect(results.map(({ status }) => status)).toEqual(Array(3).fill('COMMITTED'));

  const totals = await rowsFrom(
    server.db,
    `SELECT transaction_date, row_count, gross_minor, fee_minor, net_minor FROM daily_totals
     JOIN merchants m ON m.id = merchant_id WHERE m.code = 'ROLL' ORDER BY 1`,
  );
  expect(totals.map(Object.values)).toEqual([
    ['2025-02-28', '1', '12750000', '127500', '12622500'],
    ['2025-03-01', '2', '25500000', '255000', '25245000'],
  ]);
});

describe('merchants, outlets and terminals', () => {
  it('are created under the names that the file gives', async () => {
    expect(await importRows('NEW', [{ 'Merchant Name': 'أسواق أحمد' }])).toMatchObject({
      newMerchants: { count: 1, first: [{ code: 'NEW', name: 'أسواق أحمد' }] },
      newOutlets: { count: 1, first: [{ code: 'NEW-O', name: 'NEW-O' }] },
      newTerminals: { count: 1 },
    });
    const found = await admin.ok(merchantEndpoints.listMerchants, {
      body: { search: 'اسواق احمد' },
    });
    expect(found.data).toMatchObject([{ merchantId: 'NEW', validated: false }]);
  });

  it("refuse another merchant's outlet, be it stored or in the same file", async () => {
    await importRows('OWNER', [{}]);
    const failed = await importRows('STRAY', [
      {},
      { 'Outlet ID': 'OWNER-O' },
      { 'Merchant ID': 'THIRD' },
    ]);
    expect(failed.problems).toMatchObject([
      { row: 3, cause: 'Outlet OWNER-O belongs to another merchant, OWNER.' },
      { row: 4, cause: 'Outlet STRAY-O belongs to another merchant, STRAY.' },
    ]);
  });

  it('let a terminal move without its old rows, and not back for a late file', async () => {
    const useAt = (outlet, day) =>
      importRows('MOVE', [{ 'Outlet ID': outlet, 'Transaction Date': day }]);
    await useAt('MOVE-1', '2025-03-10');
    expect((await useAt('MOVE-2', '2025-03-20')).movedTerminals.count).toBe(1);
    expect((await useAt('MOVE-1', '2025-03-15')).movedTerminals.count).toBe(0);
    expect((await useAt('', '2025-03-25')).movedTerminals.count).toBe(0);

    const { data } = await transactionsOf(admin, 'MOVE');
    expect(data.map(({ outletId }) => outletId)).toEqual(['MOVE-1', 'MOVE-1', 'MOVE-2', null]);
    const body = { outletId: 'MOVE-2' };
    const terminals = await admin.ok(terminalEndpoints.listOutletTerminals, { body });
    expect(terminals.data).toMatchObject([{ terminalId: 'MOVE-T' }]);
  });
});

const payoutsOf = async (merchantId) =>
  (await admin.ok(payoutEndpoints.listMerchantPayouts, { body: { merchantId } })).data;

describe('a file that a spreadsheet has saved', () => {
  it('names stored outlets and terminals, though their zeros are gone', async () => {
    const at = (outlet, terminal, RRN) =>
      csvFor('ZEROS', [{ 'Outlet ID': outlet, 'Terminal ID': terminal, RRN }]);
    await importText(server, at('00771', '0000771001', '507300000001'));

    expect(await importText(server, at('771', '771001', '507300000002'))).toMatchObject({
      inserted: 1,
      newOutlets: { count: 0 },
      newTerminals: { count: 0 },
    });
  });

  it.each([
    ['LOST', '2025-03-14 10:00:42', '3/14/2025 10:00'],
    ['FOUND', '3/14/2025 10:00', '2025-03-14 10:00:42'],
  ])('does not count a sale twice when its seconds are %s', async (merchant, first, second) => {
    const sale = (time) => ({ 'Transaction Date': time });
    await importText(server, csvFor(merchant, [sale(first)]));

    const another = { ...sale(second), RRN: '507300000002' };
    const again = await importText(server, csvFor(merchant, [another, sale(second)]));
    expect(placesOf(again)).toEqual([[3, null, 'lostSeconds']]);
    expect(await importText(server, csvFor(merchant, [sale(first)]))).toMatchObject({
      duplicates: 1,
    });
  });
});

describe('the stripe profile', () => {
  const importStripe = async (file, merchantId) =>
    commit(admin, await preview(admin, file, { profile: 'stripe', merchantId }));

  it("keeps the payer's currency, and reconciles the payout", async () => {
    await importStripe(fixture('stripe-invented.csv'), 'STRIPE');
    expect((await transactionsOf(admin, 'STRIPE')).data).toMatchObject([
      {
        transactionDate: '2025-07-01T22:15:00.000Z',
        amount: '55.00',
        originalAmount: '50.00',
        originalCurrency: 'EUR',
      },
      { type: 'chargeback', amount: '-20.00', netAmount: '-35.00', originalAmount: null },
    ]);
    expect(await payoutsOf('STRIPE')).toMatchObject([{ amount: '18.00', status: 'reconciled' }]);
  });

  it('imports a real report, whose reversal belongs to no payout', async ({ skip }) => {
    skip(!existsSync(REAL_STRIPE), 'the public Stripe sample is not beside this checkout');
    expect(await importStripe(readFileSync(REAL_STRIPE), 'REAL')).toMatchObject({
      totals: [{ currency: 'USD', rows: 4, gross: '28.35', fee: '0.95', net: '27.40' }],
      adjustments: [{ currency: 'USD', rows: 2, amount: '-1.00' }],
    });
    expect(await payoutsOf('REAL')).toMatchObject([{ amount: '23.05', status: 'reconciled' }]);
  });
});

describe('the adyen profile', () => {
  const importAdyen = async (file, fields = {}) =>
    commit(admin, await preview(admin, file, { profile: 'adyen', ...fields }));

  it('stores transactions, fees and the payout apart, and each only once', async () => {
    const file = fixture('adyen-invented.csv');
    const { id, ...result } = await importAdyen(file);
    expect(result).toMatchObject({
      totals: [{ currency: 'USD', rows: 5, gross: '113.00', fee: '10.25', net: '102.75' }],
      inserted: 5,
      insertedAdjustments: 2,
      insertedPayouts: 1,
    });

    expect((await transactionsOf(admin, 'TigrisOnline')).data).toMatchObject([
      {
        reference: '4111111111111111 8800000000000001',
        transactionDate: '2025-07-01T21:30:00.000Z',
        settlementDate: '2025-07-03',
        cardType: 'VISA',
        mdr: '1.60',
        originalAmount: null,
      },
      { amount: '55.00', currency: 'USD', originalAmount: '50.00', originalCurrency: 'EUR' },
      { type: 'refund', amount: '-10.00', netAmount: '-10.20' },
      { type: 'refund', amount: '-10.00', netAmount: '-10.20' },
      { type: 'chargeback', amount: '-22.00', originalAmount: '-20.00' },
    ]);

    const again = await importAdyen(file);
    expect(again).toMatchObject({ inserted: 0, insertedAdjustments: 0, insertedPayouts: 0 });
    const entries = (table) =>
      rowsFrom(server.db, `SELECT * FROM ${table} WHERE import_id = '${id}' ORDER BY id`);
    expect(await entries('adjustments')).toMatchObject([
      { amount_minor: '-125', batch_number: '12', description: 'Transaction Fees July 2025' },
      { amount_minor: '-50' },
    ]);
    expect(await entries('payouts')).toMatchObject([
      { amount_minor: '10100', batch_number: '12', payout_date: '2025-07-03' },
    ]);
  });

  it('checks the net against the gross and the four fees', async () => {
    const file = fixture('adyen-invented.csv').toString().replace('98.4', '98.5');
    const failed = await preview(admin, file, { profile: 'adyen' });
    expect(placesOf(failed)).toEqual([[2, 'Net Credit (NC)', 'netMismatch']]);
  });

  it('imports a real batch for the merchant that is supplied', async ({ skip }) => {
    skip(!existsSync(REAL_ADYEN), 'the public Adyen sample is not beside this checkout');
    const totals = [
      { currency: 'USD', rows: 226, gross: '55735.80', fee: '389.63', net: '55346.17' },
    ];

    expect(await importAdyen(readFileSync(REAL_ADYEN), { merchantId: '380' })).toMatchObject({
      totals,
      adjustments: [{ currency: 'USD', rows: 1, amount: '-38.10' }],
      payouts: [{ currency: 'USD', rows: 1, amount: '55308.07' }],
    });
    expect((await transactionsOf(admin, '380')).totals).toEqual(totals);
    expect(await payoutsOf('380')).toMatchObject([{ status: 'reconciled' }]);
  });
});

it.each([
  ['ZEROS1', '00420', '420'],
  ['ZEROS2', '420', '00420'],
])(
  'does not count a row twice for the zeros of its reference (%s)',
  async (merchant, first, second) => {
    const fileWith = (...rows) => importText(server, csvFor(merchant, rows));
    await fileWith({ Reference: first });

    expect(placesOf(await fileWith({ Reference: second }))).toEqual([
      [2, null, 'strippedReference'],
    ]);
    expect(await fileWith({ Reference: first }, { Reference: second, Amount: '5' })).toMatchObject({
      inserted: 1,
      duplicates: 1,
    });
  },
);
