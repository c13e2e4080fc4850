import {
  namedReportEndpoints,
  payoutEndpoints,
  statementEndpoints,
  transactionEndpoints,
} from '@tajir/contracts';
import { existsSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { beforeAll, describe, expect, it } from 'vitest';
import { importFeed } from '../../src/modules/feeds';
import { findInstitution } from '../../src/modules/identity';
import { payoutsFile, settlementFile } from '../support/book-files';
import { outcomeOf } from '../support/outcome';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { addUser, fixture, importFile, REAL_ADYEN } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

async function seed(merchantId, lines, payouts = []) {
  await importFile(server, settlementFile(merchantId, lines));
  if (payouts.length > 0) await importFile(server, payoutsFile(merchantId, payouts));
}

const payoutsOf = (merchantId, body = {}, query = {}) =>
  admin.ok(payoutEndpoints.listMerchantPayouts, { query, body: { merchantId, ...body } });
const transactionsIn = (merchantId, id, client = admin) =>
  client.ok(transactionEndpoints.listMerchantTransactions, {
    body: { merchantId, filters: { payoutId: { eq: id } } },
  });
const referencesOf = ({ data }) => data.map(({ reference }) => reference).toSorted();
const download = (format, body, client = admin) =>
  client.call(namedReportEndpoints[`exportReportAs${format}`], { body });

/** The references of each payout's transactions, by its own reference, and of those in `none`. */
async function assignments(merchantId) {
  const { data } = await payoutsOf(merchantId);
  const found = {};
  for (const { id, reference } of [...data, { id: 'none', reference: 'none' }]) {
    found[reference] = referencesOf(await transactionsIn(merchantId, id));
  }
  return found;
}

describe('a payout in an Adyen batch', () => {
  async function importAdyen(merchantId, file) {
    await importFeed(server.services, {
      institution: await findInstitution(server.db, 'DEMO'),
      fileName: 'adyen.csv',
      open: () => Readable.from([file]),
      profile: 'adyen',
      merchantCode: merchantId,
    });
    const { data } = await payoutsOf(merchantId);
    expect(data).toHaveLength(1);
    const input = { params: { id: data[0].id }, query: { merchantId } };
    const adjustments = await admin.ok(payoutEndpoints.listPayoutAdjustments, input);
    return { payout: data[0], feeRows: adjustments.data.map(({ amount }) => amount) };
  }

  it('opens to its sales, refunds, chargeback, fees and fee rows', async () => {
    const { payout, feeRows } = await importAdyen('ADYEN', fixture('adyen-invented.csv'));

    expect(payout).toMatchObject({
      status: 'reconciled',
      transactionCount: 5,
      sales: '155.00',
      refunds: '-20.00',
      chargebacks: '-22.00',
      fees: '10.25',
      adjustments: '-1.75',
      amount: '101.00',
      difference: '0.00',
    });
    expect(feeRows).toEqual(['-1.25', '-0.50']);
  });

  it('reconciles a real batch to the cent', async ({ skip }) => {
    skip(!existsSync(REAL_ADYEN), 'the public Adyen sample is not beside this checkout');
    const { payout, feeRows } = await importAdyen('380', readFileSync(REAL_ADYEN));

    expect(payout).toMatchObject({ status: 'reconciled', amount: '55308.07', fees: '389.63' });
    expect(feeRows).toEqual(['-38.10']);
    expect((await transactionsIn('380', payout.id)).totals).toEqual([
      { currency: 'USD', rows: 226, gross: '55735.80', fee: '389.63', net: '55346.17' },
    ]);
  });
});

describe("a line's payout", () => {
  it('is the earliest with its batch and currency, 0 to 14 days after it settled', async () => {
    await seed(
      'WINDOW',
      [
        { reference: '15 days', day: '2025-02-28' },
        { reference: '14 days', day: '2025-03-01' },
        { reference: 'same day', day: '2025-03-15' },
        { reference: 'day after', day: '2025-03-16' },
        { reference: 'dinars', currency: 'IQD', amount: '100' },
        { reference: 'other batch', batch: '8' },
        { reference: 'no batch', batch: null },
      ],
      [
        { reference: 'later', day: '2025-03-20' },
        { reference: 'first', day: '2025-03-15' },
        { reference: 'unnumbered', batch: null },
      ],
    );
    await seed('NEIGHBOUR', [{ reference: 'theirs' }], [{ reference: 'theirs' }]);

    expect(await assignments('WINDOW')).toEqual({
      first: ['14 days', 'same day'],
      later: ['day after'],
      unnumbered: [],
      none: ['15 days', 'dinars', 'no batch', 'other batch'],
    });
  });

  it("is, within a day, its outlet's own, and then the one with the lowest reference", async () => {
    await seed(
      'TIES',
      [{ reference: 'a', outlet: 'A' }, { reference: 'b', outlet: 'B' }, { reference: 'nowhere' }],
      [{ reference: 'P2' }, { reference: 'P1' }, { reference: 'P3', outlet: 'A' }],
    );
    expect(await assignments('TIES')).toEqual({
      P1: ['b', 'nowhere'],
      P2: [],
      P3: ['a'],
      none: [],
    });
  });
});

describe('a merchant with two outlets', () => {
  const merchantId = 'SHOP';
  const march = { month: '2025-03', currency: 'USD' };
  const statementsOf = (body) =>
    admin.ok(statementEndpoints.listStatements, {
      body: { merchantId, sort: 'month', to: '2025-05-10', ...body },
    });
  const balances = async () =>
    (await statementsOf()).data.map((it) => [it.month, it.openingBalance, it.closingBalance]);

  beforeAll(() =>
    seed(
      merchantId,
      [
        { reference: 'a', outlet: 'A', fee: '1.00' },
        { reference: 'b', outlet: 'B', amount: '50.00', batch: '8' },
        { reference: 'rent', type: 'Adjustment', amount: '-5.00', batch: '8', description: 'Rent' },
        { reference: 'late', outlet: 'B', at: '2025-03-31 23:00:00', day: '2025-05-01' },
      ],
      [
        { reference: 'own', outlet: 'A', amount: '99.00', bank: 'مصرف الأمانة' },
        { reference: 'short', amount: '44.99', batch: '8', account: 'IQ98NBIQ850123456789012' },
      ],
    ),
  );

  it('finds payouts by status, kind and search, with their difference and totals', async () => {
    const found = async (body, query?) => referencesOf(await payoutsOf(merchantId, body, query));

    expect(
      await payoutsOf(merchantId, { filters: { status: { eq: 'unreconciled' } } }),
    ).toMatchObject({
      data: [{ reference: 'short', expectedAmount: '45.00', difference: '-0.01' }],
      totals: [{ currency: 'USD', rows: 1, gross: '44.99', fee: '0.00', net: '44.99' }],
    });
    expect(await found({}, { type: 'reconciled' })).toEqual(['own']);
    for (const search of ['٨', '44.99', '9012', 'iq98 nbiq 8501 2345 6789 012']) {
      expect(await found({ search }), search).toEqual(['short']);
    }
    expect(await found({ search: 'الامانه' })).toEqual(['own']);
  });

  it('exports payouts in the layout that imports again', async () => {
    const { body } = await download('Csv', { report: 'payouts', merchantId, language: 'ar' });
    expect(await importFile(server, body)).toMatchObject({
      kind: 'payouts',
      inserted: 0,
      duplicates: 2,
    });
  });

  it('closes whatever spans outlets to someone who is limited to one', async () => {
    await addUser(server, 'limited@shop.example', 'accountant', {
      merchantId,
      outlets: ['SHOP-A'],
    });
    await addUser(server, 'cashier@shop.example', 'cashier', { merchantId });
    const limited = await server.signIn('limited@shop.example');
    const cashier = await server.signIn('cashier@shop.example');
    const { id } = (await payoutsOf(merchantId, { search: 'short' })).data[0];
    const itsLines = { body: { merchantId, filters: { payoutId: { eq: id } } } };
    const body = { merchantId, year: 2025 };

    expect(referencesOf(await limited.ok(payoutEndpoints.listMerchantPayouts, { body }))).toEqual([
      'own',
    ]);
    const outcomes = (calls) => Promise.all(calls.map(outcomeOf));
    expect(
      await outcomes([
        limited.call(payoutEndpoints.getPayout, { params: { id } }),
        limited.call(payoutEndpoints.listPayoutAdjustments, { params: { id } }),
        limited.call(transactionEndpoints.listMerchantTransactions, itsLines),
      ]),
    ).toEqual(Array(3).fill('NOT_FOUND'));
    expect(
      await outcomes([
        limited.call(statementEndpoints.listStatements, { body }),
        limited.call(statementEndpoints.getStatement, { params: march }),
        limited.call(statementEndpoints.listStatementEntries, { params: march }),
        limited.call(statementEndpoints.listTaxMonths, { body }),
        download('Csv', { report: 'statement', ...march }, limited),
        download('Csv', { report: 'tax', ...body }, limited),
      ]),
    ).toEqual(Array(6).fill('SPANS_OUTLETS'));
    expect(
      await outcomes([
        cashier.call(transactionEndpoints.listMerchantTransactions, itsLines),
        download('Csv', { report: 'payouts' }, cashier),
        download('Csv', { report: 'statements' }, cashier),
      ]),
    ).toEqual(Array(3).fill('FORBIDDEN'));
  });

  it('opens each month where the last closed, by settlement date, quiet months too', async () => {
    expect(await balances()).toEqual([
      ['2025-03', '0.00', '0.01'],
      ['2025-04', '0.01', '0.01'],
      ['2025-05', '0.01', '100.01'],
    ]);
    const [latest] = (await statementsOf({ to: undefined, sort: '-month', limit: 1 })).data;
    expect(latest).toMatchObject({ isInProgress: true, closingBalance: '100.01' });

    const before = { params: { ...march, month: '2025-02' }, query: { merchantId } };
    expect(await outcomeOf(admin.call(statementEndpoints.listStatementEntries, before))).toBe(
      'NOT_FOUND',
    );
  });

  it('finds a statement by the name or number of its month, in either language', async () => {
    for (const search of ['march 2025', 'اذار', '٢٠٢٥-٠٣ usd']) {
      expect((await statementsOf({ search })).data, search).toMatchObject([march]);
    }
  });

  it('gives a statement the same entries and balances in every format', async () => {
    const body = { report: 'statement', merchantId, ...march };
    const running = ['0.00', '149.00', '144.00', '45.00', '0.01', '0.01'];
    const entries = [
      'Opening balance',
      'Sales',
      'Adjustment',
      'Payout',
      'Payout',
      'Closing balance',
    ];

    const csv = await download('Csv', body);
    expect(csv.headers.get('content-disposition')).toContain('statement_SHOP_2025-03_USD.csv');
    expect(csvRows(csv.body).map((row) => row.Entry)).toEqual(entries);
    expect(csvRows(csv.body).map((row) => row.Balance)).toEqual(running);
    const [sheet] = workbookSheets((await download('Xlsx', body)).body);
    expect(sheet.map((row) => row.Balance.v)).toEqual(running.map(Number));
    expect(pdfTexts((await download('Pdf', body)).body).map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'Statement for March 2025',
        'By settlement date',
        'Settlement date',
        '-143.99 USD',
        ...running,
      ]),
    );
  });

  it('counts every month from an opening balance, and audits each change to it', async () => {
    const params = { merchantId, currency: 'USD' };
    const enter = (body) => admin.call(statementEndpoints.setOpeningBalance, { params, body });

    await enter({ month: '2025-02', amount: '١٬٠٠٠' });
    expect((await balances()).slice(0, 2)).toEqual([
      ['2025-02', '1000.00', '1000.00'],
      ['2025-03', '1000.00', '1000.01'],
    ]);
    await enter({ month: '2025-05', amount: '-20' });
    expect(await balances()).toEqual([
      ['2025-03', '-20.01', '-20.00'],
      ['2025-04', '-20.00', '-20.00'],
      ['2025-05', '-20.00', '80.00'],
    ]);

    for (const wrong of [
      { amount: '1.005' },
      { month: '2025-13' },
      { month: '2999-01' },
      { month: '1025-01' },
    ]) {
      const { body } = await enter({ month: '2025-01', amount: '1', ...wrong });
      expect(Object.keys(body.fields)).toEqual(Object.keys(wrong));
    }

    await admin.ok(statementEndpoints.removeOpeningBalance, { params });
    expect((await balances())[0]).toEqual(['2025-03', '0.00', '0.01']);
    const log = await server.db
      .selectFrom('audit_log')
      .select(['actor_email', 'details'])
      .where('action', 'like', 'opening_balance.%')
      .orderBy('id')
      .execute();
    expect(
      log.map(({ actor_email, details }) => [
        actor_email,
        details.before?.amount,
        details.after?.amount,
      ]),
    ).toEqual([
      ['admin@bank.example', undefined, '1000.00'],
      ['admin@bank.example', '1000.00', '-20.00'],
      ['admin@bank.example', '-20.00', undefined],
    ]);
  });
});
