import { FEED_KINDS, importEndpoints, namedReportEndpoints } from '@tajir/contracts';
import { Readable } from 'node:stream';
import { LANGUAGES } from '@tajir/domain';
import { beforeAll, describe, expect, it } from 'vitest';
import { printAsNativeCsv } from '../../src/modules/feeds';
import { hasLibreOffice, savedByLibreOffice } from '../support/libre-office';
import { useTestServer } from '../support/test-server';
import { csvFor, placesOf, read, rowsOf, tableOf } from './feed-files';
import { commit, importText, preview, rowsFrom } from './import-steps';

const server = useTestServer();
let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const store = (file) => importText(server, file);

const storedIn = async (table, columns, merchant) => {
  const query = `SELECT ${columns} FROM ${table}
    WHERE merchant_id = (SELECT id FROM merchants WHERE code = '${merchant}') ORDER BY id`;
  return (await rowsFrom(server.db, query)).map(Object.values);
};

const authorizations = (merchant, rows) =>
  tableOf(rows, {
    'Merchant ID': merchant,
    'Outlet ID': `${merchant}-O`,
    'Terminal ID': `${merchant}-T`,
    'Authorization Date': '2025-03-14 10:00:00',
    Amount: '25000',
    Currency: 'IQD',
    'Response Code': '00',
  });

const payouts = (merchant, rows) =>
  tableOf(rows, {
    'Merchant ID': merchant,
    'Payout Date': '2025-03-16',
    'Batch Number': '7',
    Amount: '12750',
    Currency: 'IQD',
    IBAN: 'IQ98NBIQ850123456789012',
    'Bank Name': 'مصرف الرافدين',
  });

const walletEntries = (merchant, rows) =>
  tableOf(rows, {
    'Merchant ID': merchant,
    'Outlet ID': `${merchant}-O`,
    'Wallet ID': `${merchant}-W`,
    'Entry Date': '2025-03-14 10:00:00',
    'Entry Type': 'Credit',
    Amount: '5000',
    Currency: 'IQD',
  });

const terminals = (merchant, rows) =>
  tableOf(rows, {
    'Merchant ID': merchant,
    'Outlet ID': `${merchant}-O`,
    'Terminal ID': `${merchant}-T`,
  });

describe('authorizations', () => {
  it('keep litres exact, sign them by type, and leave declined amounts out of the totals', async () => {
    const file = authorizations('FUEL', [
      { Litres: '29.41', 'Card Number': '4111111111111111' },
      { Litres: '0.001', Type: 'Reversal', Amount: '1000' },
      { 'Response Code': '5' },
    ]);
    expect(await store(file)).toMatchObject({
      kind: 'authorizations',
      inserted: 3,
      totals: [{ currency: 'IQD', rows: 3, gross: '24000.000' }],
    });
    const columns = 'status, response_code, amount_minor, millilitres, card_number';
    expect(await storedIn('authorizations', columns, 'FUEL')).toEqual([
      ['approved', '00', '25000000', '29410', '411111******1111'],
      ['approved', '00', '-1000000', '-1', null],
      ['declined', '05', '25000000', null, null],
    ]);
    expect(await store(file)).toMatchObject({ inserted: 0, duplicates: 3 });
  });

  it('take their status from its column before the response code', async () => {
    const rows = [{ Status: 'مرفوض' }, { Status: 'approved', 'Response Code': '000' }, {}];
    const statuses = (await rowsOf(authorizations('A', rows))).map(({ status }) => status);
    expect(statuses).toEqual(['declined', 'approved', 'approved']);
  });

  it.each([
    ['Litres', '1.2345', 'notAQuantity'],
    ['Litres', '-3', 'negativeSale'],
    ['Status', 'Maybe', 'unknownStatus'],
    ['Response Code', '', 'noStatus'],
    ['Response Code', '116', 'unknownResponseCode'],
    ['Type', 'Chargeback', 'unknownType'],
  ])('refuse %s "%s"', async (column, cell, code) => {
    const reading = await read(authorizations('A', [{ [column]: cell }]));
    expect(placesOf(reading)).toEqual([[2, column, code]]);
  });

  it('are not skipped when a known key comes with another status', async () => {
    await store(authorizations('FLIP', [{}]));
    const failed = await store(authorizations('FLIP', [{ 'Response Code': '51' }]));
    expect(placesOf(failed)).toEqual([[2, null, 'differsFromStored']]);
  });
});

describe('payouts', () => {
  const settled = { 'Transaction Type': 'Payout', 'Batch Number': '007', 'Outlet ID': '' };

  it.each([
    ['NEITHER', '', ''],
    ['BANKS', '', 'TRF-1'],
    ['PROCESSORS', 'P-1', ''],
  ])('are stored once with a settlement file, with %s reference', async (merchant, own, banks) => {
    await store(csvFor(merchant, [{ ...settled, Reference: own }]));
    const fed = await store(payouts(merchant, [{ Reference: banks }]));
    expect(fed).toMatchObject({ kind: 'payouts', inserted: 0, duplicates: 1 });
    expect(await storedIn('payouts', 'amount_minor, account_number, bank_name', merchant)).toEqual([
      ['12750000', 'IQ98NBIQ850123456789012', 'مصرف الرافدين'],
    ]);

    const params = { id: fed.id };
    await admin.ok(importEndpoints.reverseImport, { params, body: { reason: 'Wrong IBAN' } });
    expect(await storedIn('payouts', 'account_number', merchant)).toEqual([[null]]);
  });

  it('are stored once when the payouts feed comes first', async () => {
    await store(payouts('FIRST', [{ Reference: 'TRF-1' }, { Reference: 'TRF-2' }]));
    expect(await store(csvFor('FIRST', [settled, settled]))).toMatchObject({ insertedPayouts: 0 });
    expect(await storedIn('payouts', 'reference', 'FIRST')).toEqual([['TRF-1'], ['TRF-2']]);
  });

  it('refuse a minus', async () => {
    const reading = await read(payouts('A', [{ Amount: '-5' }]));
    expect(placesOf(reading)).toEqual([[2, 'Amount', 'negativePayout']]);
  });
});

describe('wallet entries', () => {
  it('create their wallets, and keep both sides of a transfer', async () => {
    const rows = [
      { Reference: 'T1', 'Entry Type': 'Debit' },
      { Reference: 'T1', 'Wallet ID': 'PURSE-W2' },
    ];
    expect(await store(walletEntries('PURSE', rows))).toMatchObject({
      kind: 'wallet_entries',
      newWallets: { count: 2 },
    });
    expect(await storedIn('wallet_entries', 'amount_minor', 'PURSE')).toEqual([
      ['-5000000'],
      ['5000000'],
    ]);
  });

  it('refuse a wallet of another merchant or outlet', async () => {
    await store(walletEntries('HOME', [{}]));
    const rows = [
      { 'Outlet ID': 'HOME-O2', Reference: 'A' },
      { 'Merchant ID': 'AWAY', 'Outlet ID': 'AWAY-O' },
    ];
    expect(placesOf(await store(walletEntries('HOME', rows)))).toEqual([
      [2, null, 'walletOfOtherOutlet'],
      [3, null, 'walletOfOtherOutlet'],
    ]);
  });
});

describe('the list of outlets and terminals', () => {
  it('renames and moves, and a late file does not move a terminal back', async () => {
    await store(csvFor('LIST', [{ 'Outlet Name': 'Old name' }]));
    const list = terminals('LIST', [
      { 'Outlet Name': 'فرع المنصور', City: 'بغداد', 'Terminal ID': '', 'Chain Code': 'C7' },
      { 'Outlet ID': 'LIST-O2', Model: 'A920', 'Group Code': 'G7' },
    ]);
    expect(await store(list)).toMatchObject({
      kind: 'terminals',
      totals: [],
      inserted: 2,
      newOutlets: { count: 1 },
      movedTerminals: { count: 1 },
      updatedRecords: { count: 2 },
    });
    expect(await store(list)).toMatchObject({ inserted: 0, duplicates: 2 });
    await store(csvFor('LIST', [{ 'Transaction Date': '2025-03-15' }]));

    expect(await storedIn('outlets', 'name, city', 'LIST')).toEqual([
      ['فرع المنصور', 'بغداد'],
      ['LIST-O2', null],
    ]);
    const outlet = '(SELECT code FROM outlets WHERE id = outlet_id)';
    expect(await storedIn('terminals', `model, ${outlet}`, 'LIST')).toEqual([['A920', 'LIST-O2']]);
    const codes = "SELECT group_code, chain_code FROM merchants WHERE code = 'LIST'";
    expect(await rowsFrom(server.db, codes)).toEqual([{ group_code: 'G7', chain_code: 'C7' }]);
  });

  it('leaves an onboarded merchant its name', async () => {
    const list = 'Merchant ID,Merchant Name,Outlet ID\n100000003,PROCESSOR NAME,NAMED-O\n';
    expect(await store(list)).toMatchObject({ updatedRecords: { count: 0 }, inserted: 1 });
  });

  it("refuses rows that disagree, and another merchant's outlet", async () => {
    await store(terminals('MINE', [{}]));
    const rows = [{}, { 'Outlet ID': 'TWICE-O2' }, { 'Outlet ID': 'MINE-O', 'Terminal ID': '' }];
    expect(placesOf(await store(terminals('TWICE', rows)))).toEqual([
      [3, null, 'contradictsRow'],
      [4, null, 'outletOfOtherMerchant'],
    ]);
  });
});

it.each([
  'Merchant ID,Terminal ID,Txn Date,Amt\n1,2,2025-03-14,5',
  'Merchant ID,Date,Amount,Currency,Batch Number\n1,2025-03-14,5,IQD,7',
])('does not take a settlement file with odd headers for another feed', async (file) => {
  const { problems } = await read(file);
  expect(problems.map(({ cause }) => cause).join()).toContain('“Settlement Date” is missing');
});

describe.each(FEED_KINDS)('the %s template', (kind) => {
  const download = (language) => {
    const input = { params: { kind }, query: { language } };
    return admin.ok(importEndpoints.downloadFeedTemplate, input);
  };

  it.each(LANGUAGES)('is read as its own kind in "%s", and printed back', async (language) => {
    const template = await download(language);
    const ready = await preview(admin, template);
    expect(ready).toMatchObject({ status: 'READY', kind, inserted: 1, ignoredColumns: [] });

    let printed = '';
    const settings = { profile: 'native', kind, timeZone: 'Asia/Baghdad' } as const;
    const write = async (text) => void (printed += text);
    await printAsNativeCsv(() => Readable.from([template]), settings, write);
    expect(await rowsOf(printed)).toEqual(await rowsOf(template));
  });
});

describe('an export', () => {
  const sale = {
    'Outlet Name': 'لقی هەولێر, "2"',
    'Terminal Name': '=1+1',
    'Transaction Date': '2025-03-01 00:00:00',
    'Authorization Code': '0412E7',
    Amount: '25.1250',
    'Original Amount': '0.02',
    'Original Currency': 'USD',
  };
  const KINDS = [
    ['transactions', 'transactions', csvFor, sale],
    ['authorizations', 'authorizations', authorizations, { Litres: '12.5', 'Response Code': '51' }],
    ['payouts', 'payouts', payouts, { 'Batch Number': '008' }],
    ['walletEntries', 'wallet_entries', walletEntries, { 'Entry Type': 'Debit' }],
    ['terminals', 'terminals', terminals, { 'Terminal ID': '00000077', Model: '=A920' }],
  ] as const;
  const exports = [];

  beforeAll(async () => {
    for (const [report, kind, fileOf, row] of KINDS) {
      const merchantId = `OUT-${kind}`;
      const original = fileOf(merchantId, [row, { 'Terminal ID': `${merchantId}-T2` }]);
      await store(original);
      for (const language of LANGUAGES) {
        const body = { report, merchantId, language };
        const csv = await admin.ok(namedReportEndpoints.exportReportAsCsv, { body });
        const xlsx = await admin.ok(namedReportEndpoints.exportReportAsXlsx, { body });
        exports.push({ kind, original, csv, xlsx });
      }
    }
  });

  /** What a row says, less what it leaves empty and where it stands. */
  const saidBy = ({ number, ...row }) =>
    Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));

  it.each(FEED_KINDS)('of %s imports again unchanged, as CSV and as XLSX', async (kind) => {
    for (const { original, csv, xlsx } of exports.filter((each) => each.kind === kind)) {
      const rows = await rowsOf(csv);
      for (const row of await rowsOf(original)) {
        expect(rows).toContainEqual(expect.objectContaining(saidBy(row)));
      }
      expect(await rowsOf(xlsx)).toEqual(rows);
    }

    const { csv, xlsx } = exports.find((each) => each.kind === kind);
    for (const file of [csv, xlsx]) {
      const again = await commit(admin, await preview(admin, file));
      expect(again).toMatchObject({ status: 'COMMITTED', kind, inserted: 0, duplicates: 2 });
    }
    const query = { filters: { kind: { eq: kind } } };
    const { data } = await admin.ok(importEndpoints.listImports, { query });
    expect(new Set(data.map((each) => each.kind))).toEqual(new Set([kind]));
  });

  it('is read the same after LibreOffice has saved it', async ({ skip }) => {
    skip(!hasLibreOffice(), 'LibreOffice (soffice) is not installed');
    const saved = await savedByLibreOffice(exports.map(({ xlsx }) => xlsx));
    for (const [index, { csv }] of exports.entries()) {
      expect(await rowsOf(saved[index])).toEqual(await rowsOf(csv));
    }
  });
});
