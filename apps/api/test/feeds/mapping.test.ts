import {
  FEED_FIELDS,
  FEED_KINDS,
  importEndpoints,
  importMappingEndpoints as endpoints,
  missingFields,
} from '@tajir/contracts';
import { Readable } from 'node:stream';
import { beforeEach, describe, expect, it } from 'vitest';
import { importFeed } from '../../src/modules/feeds';
import { FEEDS } from '../../src/modules/feeds/kinds/feeds';
import { findInstitution } from '../../src/modules/identity';
import { fixture } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { csvFor, placesOf, tableOf } from './feed-files';
import { commit, preview, reread, rowsFrom } from './import-steps';

const server = useTestServer();
const CARD = '4111111111111111';

let admin;

async function signIn() {
  admin = await server.signIn('admin@bank.example');
}
beforeEach(signIn);

async function proposalFor(file: string) {
  const { id } = await preview(admin, file);
  const proposal = await admin.ok(endpoints.proposeImportMapping, { params: { id } });
  return { id, ...proposal, profile: proposal.profiles.find(({ kind }) => kind === proposal.kind) };
}

const trial = (id, profile) =>
  admin.ok(endpoints.tryImportMapping, { params: { id }, body: { profile } });

const columns = (...headers) => headers.map((header) => ({ headers: [header], isOptional: false }));

/** Each field's headers; those that are subtracted have a minus. */
const headersByField = ({ texts, amounts }) =>
  Object.fromEntries([
    ...Object.entries(texts).map(([field, source]) => [
      field,
      source.columns.flatMap(({ headers }) => headers).join(' + '),
    ]),
    ...Object.entries(amounts).map(([field, { add, subtract }]) => [
      field,
      [
        ...add.map(({ headers }) => headers[0]),
        ...subtract.map(({ headers }) => `-${headers[0]}`),
      ].join(' '),
    ]),
  ]);

it("reads a bank's statement, whose debits and credits give the type", async () => {
  const statement = [
    'Date,Value Date,Details,Debit,Credit,Balance',
    '13/03/2025,13/03/2025,Opening balance,,,1000',
    '14/03/2025,15/03/2025,POS,-,58000,59000',
    '15/03/2025,16/03/2025,POS,5000,,54000',
  ];
  const { id, profile } = await proposalFor(statement.join('\n'));
  profile.texts.currency = { constant: 'IQD' };

  expect(missingFields(profile)).toEqual([]);
  expect((await trial(id, profile)).rows).toMatchObject([
    { number: 3, values: { type: 'sale', amount: '58000.000' } },
    { number: 4, values: { type: 'refund', amount: '-5000.000' } },
  ]);
});

describe('an unknown layout', () => {
  const BANK_ROWS = [
    ['14.03.2025', '10:15:00', 'PUR', '12.750,5', '', '100', '27,5', 'T1'],
    ['15.03.2025', '23:30:00', 'RET', '', '750', '', '', 'T2'],
  ];
  const bankFile = (merchant, arrange = (cells) => cells) =>
    [
      ['Daily report'],
      arrange([
        'MID',
        'PAN',
        'ValueDate',
        'Txn_Date',
        'Time',
        'Operation',
        'Credit',
        'Debit',
        'Commission',
        'Stamp duty',
        'Txn ID',
      ]),
      ...BANK_ROWS.map((row) => arrange([merchant, CARD, '16.03.2025', ...row])),
    ]
      .map((cells) => cells.join(';'))
      .join('\n');

  function completed(profile, name) {
    const type = { ...profile.texts.type, words: { PUR: 'sale', RET: 'refund' } };
    return {
      ...profile,
      name,
      timeZone: 'UTC',
      texts: { ...profile.texts, type, currency: { constant: 'IQD' } },
      amounts: { ...profile.amounts, mdr: { add: columns('Commission', 'Stamp duty') } },
    };
  }

  it('is proposed, tried, saved, and then recognised with its columns in another order', async () => {
    const proposal = await proposalFor(bankFile('BANK'));
    const { id, profile } = proposal;
    expect(proposal).toMatchObject({ kind: 'transactions', headerRow: 2 });
    expect(JSON.stringify(proposal)).not.toContain(CARD);
    expect(proposal.columns[5]).toMatchObject({ header: 'Operation', words: ['PUR', 'RET'] });
    expect(headersByField(profile)).toEqual({
      merchantId: 'MID',
      cardNumber: 'PAN',
      transactionDate: 'Txn_Date + Time',
      settlementDate: 'ValueDate',
      type: 'Operation',
      reference: 'Txn ID',
      amount: 'Credit -Debit',
      mdr: 'Commission',
    });
    expect(placesOf((await trial(id, profile)).rows[0])).toContainEqual([
      3,
      'Operation',
      'unknownType',
    ]);

    const mapped = completed(profile, 'Rafidain daily');
    expect((await trial(id, mapped)).rows.map(({ values }) => values)).toMatchObject([
      { transactionDate: '2025-03-14T10:15:00.000Z', amount: '12750.500', netAmount: '12623.000' },
      { type: 'refund', amount: '-750.000', cardNumber: '411111******1111' },
    ]);

    const headers = proposal.columns.map(({ header }) => header);
    await admin.ok(endpoints.createImportProfile, { body: { profile: mapped, headers } });
    const stored = await commit(admin, await reread(admin, { id }, { profile: 'rafidain DAILY' }));
    expect(stored).toMatchObject({ profile: 'Rafidain daily', totals: [{ net: '11873.000' }] });

    expect(
      await preview(
        admin,
        bankFile('BANK', (cells) => cells.toReversed()),
      ),
    ).toMatchObject({
      profile: 'Rafidain daily',
      isRecognised: true,
      duplicates: 2,
    });

    const institution = await findInstitution(server.db, 'DEMO');
    const open = () => Readable.from([bankFile('BYNAME')]);
    const file = { institution, fileName: 'a.csv', open, profile: 'Rafidain daily' };
    expect(await importFeed(server.services, file)).toMatchObject({ inserted: 2 });
  });

  it('is not recognised with a further column, nor in another institution', async () => {
    const widened = bankFile('WIDE', (cells) => [...cells, cells[0] === 'MID' ? 'New fee' : '5']);
    expect((await preview(admin, widened)).status).toBe('FAILED');
    expect(await preview(admin, widened, { profile: 'Rafidain daily' })).toMatchObject({
      status: 'READY',
      ignoredColumns: ['New fee'],
    });

    const other = await server.signIn('admin@other.example');
    expect((await preview(other, bankFile('BANK'))).status).toBe('FAILED');
  });

  it('opens its saved profile for adjusting, spelt as the new file spells it', async () => {
    const { profile, savedId } = await proposalFor(bankFile('BANK').toLowerCase());
    expect([profile.name, savedId]).toEqual(['Rafidain daily', expect.any(String)]);
    expect(headersByField({ ...profile, texts: {} }).mdr).toBe('commission stamp duty');
    expect(profile.texts.type.words).toEqual({ pur: 'sale', ret: 'refund' });
  });

  it('masks card numbers in whichever field they are tried', async () => {
    const { id, profile } = await proposalFor(bankFile('MASK'));
    const mapped = completed(profile, '');
    const texts = {
      ...mapped.texts,
      cardNumber: undefined,
      reference: { columns: columns('PAN') },
    };
    expect((await trial(id, { ...mapped, texts })).rows[0].values.reference).toBe(
      '411111******1111',
    );
  });

  it('tells apart words that differ only in their sign', async () => {
    const shared = { When: '2025-03-14', Sum: '500', Ccy: 'IQD' };
    const { id, profiles } = await proposalFor(tableOf([{ Way: '1' }, { Way: '-1' }], shared));
    const [{ texts, ...rest }] = profiles;
    const type = { columns: columns('Way'), words: { '1': 'sale', '-1': 'refund' } };
    const profile = {
      ...rest,
      texts: { ...texts, type, settlementDate: texts.transactionDate },
      amounts: { amount: { add: columns('Sum') } },
    };
    expect((await trial(id, profile)).rows.map(({ values }) => values.amount)).toEqual([
      '500.000',
      '-500.000',
    ]);
  });

  it.each([
    [
      'authorizations',
      { TID: '1', Timestamp: '2025-03-14 10:00', Amt: '5', Ccy: 'IQD', Result: 'Success' },
    ],
    ['payouts', { MID: '1', 'Paid on': '2025-03-14', Amt: '5', Ccy: 'IQD', IBAN: 'IQ98NBIQ8501' }],
    ['wallet_entries', { المحفظة: 'W1', 'تاريخ الحركة': '2025-03-14', القيمة: '5', النوع: 'دائن' }],
    ['terminals', { MID: '1', TID: '2', 'Branch code': '3', Serial: 'SN4' }],
    ['transactions', { MID: '1', TID: '2', Date: '2025-03-14', Gross: '5' }],
  ])('is taken for %s by its columns', async (kind, row) => {
    expect((await proposalFor(tableOf([row], {}))).kind).toBe(kind);
  });

  it('subtracts fees that are written with a minus, and takes no recurring key', async () => {
    const shared = { Date: '2025-03-14', Gross: '500', Fee: '-5', 'Txn ID': 'A' };
    const { profile } = await proposalFor(tableOf([{}, {}], shared));
    expect(headersByField(profile)).toEqual({
      transactionDate: 'Date',
      amount: 'Gross',
      mdr: '-Fee',
    });
  });

  it.each(FEED_KINDS)('is asked for every field and type that %s has', (kind) => {
    const { required, types } = FEED_FIELDS[kind];
    const feed = FEEDS[kind];
    expect(required.map(([usual]) => usual)).toEqual(expect.arrayContaining([...feed.required]));
    expect(types).toEqual(expect.arrayContaining(feed.stores.flatMap((store) => store.types)));
  });
});

it('recognises a built-in layout', async () => {
  expect(
    await preview(admin, fixture('adyen-invented.csv'), { merchantId: 'ADYEN' }),
  ).toMatchObject({
    status: 'READY',
    profile: 'adyen',
    isRecognised: true,
  });
});

describe('saved profiles', () => {
  const terminals = (name, texts = {}) => ({
    headers: ['Device', 'Shop'],
    profile: {
      version: 1,
      name,
      kind: 'terminals',
      texts: { terminalId: { columns: columns('Device') }, ...texts },
      amounts: {},
    },
  });
  const create = (body) => admin.call(endpoints.createImportProfile, { body });

  it('are edited, downloaded in a form that can be saved again, deleted, and audited', async () => {
    const params = { id: (await create(terminals('Devices'))).body.id };
    const body = terminals('Device list', { outletId: { columns: columns('Shop') } });
    await admin.ok(endpoints.updateImportProfile, { params, body });
    const { data } = await admin.ok(endpoints.listImportProfiles, {});
    expect(data.find(({ id }) => id === params.id)).toMatchObject(body);

    const file = await admin.call(endpoints.downloadImportProfile, { params });
    await admin.ok(endpoints.deleteImportProfile, { params });
    expect((await admin.call(endpoints.downloadImportProfile, { params })).status).toBe(404);
    expect((await create(file.body)).body).toMatchObject(body);

    const audit = `SELECT action FROM audit_log WHERE subject_id = '${params.id}' ORDER BY id`;
    expect((await rowsFrom(server.db, audit)).map(({ action }) => action)).toEqual([
      'import_profile.created',
      'import_profile.changed',
      'import_profile.deleted',
    ]);
  });

  it.each(['DEVICE LIST', 'Adyen'])('cannot be called %s', async (name) => {
    expect((await create(terminals(name))).body.code).toBe('IMPORT_PROFILE_NAME_TAKEN');
  });

  it.each([
    ['terminalId', { terminalId: undefined }],
    ['outletId', { outletId: { columns: columns('Absent') } }],
    ['type.words', { type: { columns: columns('Shop'), words: { 'P.R': 'sale', pr: 'refund' } } }],
  ])('are refused for a fault in %s', async (path, texts) => {
    const { body } = await create(terminals('Faulty', texts));
    expect(Object.keys(body.fields)).toEqual([`profile.texts.${path}`]);
  });
});

it('gives thousands of problems as a file that is safe to open, and says where it is cut', async () => {
  const file = csvFor('MANY', Array(5003).fill({ Amount: 'x' })).replace('Amount', '=Amount');
  const failed = await preview(admin, file);
  expect([failed.problems.length, failed.problemCount]).toEqual([100, 5003]);

  const input = { params: { id: failed.id }, headers: { 'accept-language': 'ar' } };
  const { body } = await admin.call(importEndpoints.downloadImportProblems, input);
  const lines = body.toString().trimEnd().split('\r\n');
  expect(lines).toHaveLength(5002);
  expect(lines[0]).toBe('\ufeffالصف,العمود,السبب');
  expect(lines[5000]).toMatch(/^5001,'=Amount,.*ليست مبلغاً/);
  expect(lines[5001]).toMatch(/5,000.*5,003/);
});
