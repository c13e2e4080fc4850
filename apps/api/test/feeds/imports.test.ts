import { importEndpoints, LIMITS, MEGABYTE } from '@tajir/contracts';
import { beforeAll, expect, it } from 'vitest';
import { fixture } from '../support/seed';
import { useTestServer } from '../support/test-server';
import { csvFor, csvOf, placesOf } from './feed-files';
import { commit, expectNothingWaiting, preview, rowsFrom, transactionsOf } from './import-steps';

const server = useTestServer();
const { wholeFile } = JSON.parse(fixture('settlement/expected.json'));
const CARD = '4111111111111111';

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
});

const merchantsNamed = (code) =>
  rowsFrom(server.db, `SELECT FROM merchants WHERE code = '${code}'`);
const decide = (decision, { id }) => admin.call(importEndpoints[decision], { params: { id } });

it('previews a file, stores it only on commit, and adds nothing the second time', async () => {
  const first = await preview(admin, fixture('settlement/clean.csv'));
  expect(first).toMatchObject({
    status: 'READY',
    progress: 100,
    totals: wholeFile,
    span: { from: '2025-02-28', to: '2025-04-01' },
    inserted: 240,
    duplicates: 0,
    newMerchants: { count: 0 },
    newTerminals: { count: 6 },
    createdBy: 'admin@bank.example',
  });
  expect((await transactionsOf(admin, '100000003')).data).toEqual([]);

  const checker = await server.signIn('checker@bank.example');
  expect(await commit(checker, first)).toMatchObject({
    status: 'COMMITTED',
    inserted: 240,
    decidedBy: 'checker@bank.example',
  });
  const audited = `SELECT action, actor_email FROM audit_log WHERE subject_id = '${first.id}' ORDER BY id`;
  expect((await rowsFrom(server.db, audited)).map(Object.values)).toEqual([
    ['import.started', 'admin@bank.example'],
    ['import.commit_requested', 'checker@bank.example'],
    ['import.committed', 'checker@bank.example'],
  ]);

  const again = await preview(admin, fixture('settlement/windows-1256-semicolons.csv'));
  expect(await commit(admin, again)).toMatchObject({ inserted: 0, duplicates: 240 });
  expect((await transactionsOf(admin, '100000003')).totals).toEqual(wholeFile);
  await expectNothingWaiting(server.db);
});

it('says whose rows a file holds, by the stored name where there is one', async () => {
  const rows = [
    {
      'Merchant ID': '100000003',
      'Merchant Name': 'Another name',
      'Outlet ID': 'WHOSE-1',
      'Terminal ID': '',
    },
    { 'Merchant ID': 'WHOSE', 'Merchant Name': 'Newcomer' },
    { 'Merchant ID': 'WHOSE', 'Merchant Name': 'Newcomer', 'Transaction Type': 'Refund' },
  ];
  const ready = await preview(admin, csvOf(rows));
  await decide('discardImport', ready);

  expect(ready.merchants).toEqual({
    count: 2,
    first: [
      { code: '100000003', name: 'مكتبة دجلة' },
      { code: 'WHOSE', name: 'Newcomer' },
    ],
  });
});

it.each([
  ['adyen-invented.csv', 'native', '“Adyen settlement details”', 'تفاصيل تسوية Adyen'],
  ['settlement/clean.csv', 'adyen', '“Standard layout”', 'التنسيق القياسي'],
])(
  'names the layout that fits %s, when it is read as %s',
  async (name, profile, english, arabic) => {
    const failed = await preview(admin, fixture(name), { profile });

    expect(placesOf(failed)).toEqual([[null, null, 'otherLayout']]);
    expect(failed.problems[0].cause).toContain(english);

    const input = { params: { id: failed.id }, headers: { 'accept-language': 'ar' } };
    expect((await admin.ok(importEndpoints.getImport, input)).problems[0].cause).toContain(arabic);
  },
);

it("stores nothing of a file with one bad row, and names it in the reader's language", async () => {
  const rows = [...Array(4000).fill({}), { Amount: '12,75O' }];
  const failed = await preview(admin, csvFor('BAD', rows));

  expect(failed).toMatchObject({ status: 'FAILED', problemCount: 1, inserted: 0, totals: [] });
  expect(placesOf(failed)).toEqual([[4002, 'Amount', 'notANumber']]);
  expect(failed.problems[0].cause).toContain('“12,75O” is not an amount');

  const input = { params: { id: failed.id }, headers: { 'accept-language': 'ar' } };
  const inArabic = await admin.ok(importEndpoints.getImport, input);
  expect(inArabic.problems[0].cause).toMatch(/12,75O.*ليست مبلغاً/);

  expect((await decide('commitImport', failed)).body.code).toBe('IMPORT_NOT_READY');
  expect(await merchantsNamed('BAD')).toEqual([]);
  await expectNothingWaiting(server.db);
});

it('reads an upload of several chunks whole', async () => {
  const file = csvFor('LONG', Array(12_000).fill({ 'Outlet Name': 'فرع \\ المنصور' }));
  expect(await commit(admin, await preview(admin, file))).toMatchObject({ inserted: 12_000 });
  const { data, totals } = await transactionsOf(admin, 'LONG');
  expect([data[0].outletName, totals[0].gross]).toEqual(['فرع \\ المنصور', '153000000.000']);
});

it('discards a preview, which can then not be committed', async () => {
  const ready = await preview(admin, csvFor('GONE', [{}]));
  expect((await decide('discardImport', ready)).body).toMatchObject({
    status: 'DISCARDED',
    inserted: 0,
  });
  expect((await decide('commitImport', ready)).status).toBe(409);
  expect(await merchantsNamed('GONE')).toEqual([]);
  await expectNothingWaiting(server.db);
});

it('stores a file once when it is committed many times at once', async () => {
  const file = csvFor('RACE', Array(50).fill({}));
  const previews = await Promise.all([1, 2, 3].map(() => preview(admin, file)));
  const results = await Promise.all([...previews, ...previews].map((each) => commit(admin, each)));

  expect(
    results
      .slice(0, 3)
      .map(({ inserted }) => inserted)
      .sort(),
  ).toEqual([0, 0, 50]);
  expect((await transactionsOf(admin, 'RACE')).totals[0].rows).toBe(50);
  expect((await decide('discardImport', previews[0])).body.code).toBe('IMPORT_NOT_DISCARDABLE');
});

it('fails a commit whole if another import has contradicted it since its preview', async () => {
  const stale = await preview(admin, csvFor('STALE', [{ RRN: '1' }, { RRN: '2', Amount: '5' }]));
  await commit(admin, await preview(admin, csvFor('STALE', [{ RRN: '2', Amount: '6' }])));

  const failed = await commit(admin, stale);
  expect(placesOf(failed)).toEqual([[3, null, 'conflictsWithStored']]);
  expect(failed.problems[0].cause).toContain('6.000 IQD');
  expect((await transactionsOf(admin, 'STALE')).data).toMatchObject([{ amount: '6.000' }]);
});

it('never stores, logs or echoes a full card number', async () => {
  const everywhere = { 'Card Number': CARD, 'Response Message': `Card ${CARD} approved` };
  const rows = [everywhere, { RRN: CARD, 'Authorization Code': CARD }];
  const ready = await preview(admin, csvFor('CARDS', rows), {}, `${CARD}.csv`);

  const chunks = await rowsFrom(
    server.db,
    `SELECT sealed FROM upload_chunks WHERE import_id = '${ready.id}'`,
  );
  expect(chunks.map(({ sealed }) => Buffer.from(sealed).includes(CARD))).toEqual([false]);

  const misplaced = [{ Amount: `card ${CARD}` }, { 'Card Number': CARD, Reference: CARD }];
  const failed = await preview(admin, csvFor('CARDS', misplaced));
  expect(failed.problems.map(({ cause }) => cause.includes('411111******1111'))).toEqual([
    true,
    true,
  ]);

  await commit(admin, ready);
  const stored = await Promise.all(
    ['transactions', 'imports', 'import_problems', 'audit_log'].map((table) =>
      rowsFrom(server.db, `TABLE ${table}`),
    ),
  );
  expect(JSON.stringify([stored, server.logLines])).not.toContain(CARD);
  expect((await transactionsOf(admin, 'CARDS')).data[0].cardNumber).toBe('411111******1111');
});

it('refuses an unknown profile, and keeps nothing of the upload', async () => {
  const input = { file: { name: 'a.csv', content: 'x' }, body: { profile: 'nope' } };
  const { status, body } = await admin.call(importEndpoints.uploadImport, input);
  expect([status, body.message]).toEqual([400, 'There is no import profile called “nope”.']);
  await expectNothingWaiting(server.db);
});

it("refuses a file over the embedded database's limit", async ({ skip }) => {
  skip(!server.services.database.isEmbedded, 'PostgreSQL takes files of a gigabyte');
  const file = { name: 'big.csv', content: Buffer.alloc(LIMITS.embeddedFeedBytes + MEGABYTE) };
  const { status, body } = await admin.call(importEndpoints.uploadImport, { file });
  expect([status, body.message]).toEqual([413, 'You exceeded the file limit of 50 MB.']);
  await expectNothingWaiting(server.db);
});

it("pages, searches and filters an institution's history, newest first", async () => {
  const other = await server.signIn('admin@other.example');
  for (const name of ['March.csv', 'April.csv']) await preview(other, '', {}, name);
  await commit(other, await preview(other, csvFor('MAY', [{}]), {}, 'May.csv'));
  const list = (query) => other.ok(importEndpoints.listImports, { query });
  const names = async (query) => (await list(query)).data.map(({ fileName }) => fileName);

  expect(await names({ limit: 2 })).toEqual(['May.csv', 'April.csv']);
  expect(await names({ cursor: (await list({ limit: 2 })).nextCursor })).toEqual(['March.csv']);
  expect(await names({ search: 'april' })).toEqual(['April.csv']);
  expect(await names({ filters: { status: { eq: 'COMMITTED' } } })).toEqual(['May.csv']);
});
