import { bulkEndpoints, linkEndpoints } from '@tajir/contracts';
import { beforeAll, describe, expect, it } from 'vitest';
import { dropAbandonedFilesJob } from '../../src/modules/bulk-imports/stored-imports';
import { messagesTo } from '../support/inbox';
import { openShop, runJobAfter } from '../support/order-steps';
import { csvRows } from '../support/read-exports';
import { useTestServer } from '../support/test-server';
import {
  adjust,
  counts,
  commit,
  previewOf,
  problemsIn,
  tryCommit,
  upload,
  valuesIn,
} from './bulk-steps';

const server = useTestServer();
let shop;

beforeAll(async () => {
  shop = await openShop(server, { eligibleCurrencies: ['IQD', 'USD'] });
});

const found = async (endpoint, search) => (await shop.ok(endpoint, { query: { search } })).data;

describe('payment links', () => {
  const RENT = ['phone;amount;note', '07500000142;25,000;rent, March'];

  it('are made and sent only on commit, and once however often that is asked', async () => {
    const draft = await upload(shop, 'links', RENT);
    expect(draft.preview).toMatchObject({
      layout: 'known',
      questions: [],
      summary: { totals: [{ currency: 'IQD', amount: '25000.000' }], emails: 0, texts: 1 },
    });
    expect(await found(linkEndpoints.listLinks, 'rent')).toEqual([]);
    expect(await messagesTo(server, '+9647500000142')).toEqual([]);

    await Promise.all([commit(shop, draft), commit(shop, draft)]);
    expect((await commit(shop, draft)).status).toBe('COMMITTED');
    expect(await found(linkEndpoints.listLinks, 'rent')).toMatchObject([
      { amount: '25000.000', currency: 'IQD', description: 'rent, March', phone: '+9647500000142' },
    ]);
    expect(await messagesTo(server, '+9647500000142')).toHaveLength(1);
  });

  it('each reach their own payer when there are more than one statement holds', async () => {
    const rows = Array.from(
      { length: 501 },
      (_, n) => `many${n}@mail.example,${1000 + n},Many ${n}.`,
    );
    await commit(shop, await upload(shop, 'links', ['email,amount,note', ...rows]));

    for (const n of [0, 499, 500]) {
      const [link] = await found(linkEndpoints.listLinks, `many${n}@mail.example`);
      expect(link.amount).toBe(`${1000 + n}.000`);
      expect(await messagesTo(server, link.email)).toMatchObject([
        { text: expect.stringContaining(link.url) },
      ]);
    }
  });

  it('warn of rows that were imported before, however the file was saved', async () => {
    const again = await previewOf(shop, 'links', [
      'Note,Amount,Phone',
      '"rent, March",25000,7500000142',
    ]);
    expect(again.warnings.map(({ code }) => code)).toEqual(['importedBefore', 'alreadyOpen']);
  });

  it('are not sent twice from two previews of the same file', async () => {
    const file = ['email,amount', 'twice@mail.example,7000'];
    const [first, second] = [await upload(shop, 'links', file), await upload(shop, 'links', file)];
    await commit(shop, first);
    expect((await tryCommit(shop, second)).body.code).toBe('PREVIEW_CHANGED');
  });

  it.each([
    ['alone', ['07500000143;25.000;IQD']],
    ['beside a decimal point', ['07500000143;25.000;IQD', '07500000144;12.5;USD']],
  ])('ask what 25.000 means, %s', async (_, rows) => {
    const draft = await upload(shop, 'links', ['phone;amount;currency', ...rows]);
    expect(draft.preview).toMatchObject({
      rows: [],
      questions: [{ cell: '25.000', row: 2, choices: [{ meaning: '25' }, { meaning: '25000' }] }],
    });
    expect((await tryCommit(shop, draft)).body.code).toBe('BULK_IMPORT_NOT_READY');

    const answered = await adjust(shop, draft, { answers: { decimalMark: ',' } });
    expect(valuesIn(answered.preview, 'amount')).toEqual(['25000.000']);
  });

  it('restore the zero or plus of a phone, and refuse one that lost digits', async () => {
    const phones = ['7500000142', '9647500000142', '٠٧٥٠٠٠٠٠١٤٢', '971501234567', '9613123456'];
    const broken = ['9.6475E+12', '77012345678', '750000014'];
    const rows = [...phones, ...broken].map((phone) => `${phone},1000`);
    const preview = await previewOf(shop, 'links', ['الهاتف,المبلغ', ...rows]);

    expect(valuesIn(preview, 'phone')).toEqual([
      ...Array(3).fill('+9647500000142'),
      '+971501234567',
      '+9613123456',
    ]);
    expect(preview.problems.map(({ code }) => code)).toEqual([
      'cutNumber',
      'notAPhone',
      'notAPhone',
    ]);
  });

  it('take a bare "dinar" as Iraq\'s only where nothing says otherwise', async () => {
    const underDinars = ['email,Amount (dinar),currency', 'a@mail.example,5000,USD'];
    expect(problemsIn(await previewOf(shop, 'links', underDinars))).toEqual([
      [2, 'Amount (dinar)', 'columnInOtherCurrency'],
    ]);

    const draft = await upload(shop, 'links', ['email,amount,currency', 'a@mail.example,50,Dinar']);
    expect(valuesIn(draft.preview, 'currency')).toEqual(['IQD']);
    const { preview } = await adjust(shop, draft, { defaults: { currency: 'USD' } });
    expect(problemsIn(preview)).toEqual([[2, 'currency', 'unknownCurrency']]);
  });

  it('count every instalment in the totals, and only the messages that go now', async () => {
    const { summary } = await previewOf(shop, 'links', [
      'Email,Phone,Amount,Currency,Send by,Days between instalments,Instalments,Start date',
      'a@mail.example,07500000150,10000,IQD,,30,3,',
      'b@mail.example,07500000151,12.50,$,email,,,',
      `c@mail.example,,5000,دينار,,7,2,${new Date().getFullYear() + 2}-01-15`,
    ]);
    expect(summary).toEqual({
      rows: counts({ new: 3 }),
      totals: [
        { currency: 'IQD', links: 2, amount: '40000.000' },
        { currency: 'USD', links: 1, amount: '12.50' },
      ],
      emails: 2,
      texts: 1,
    });
  });

  it("take the currency from the amount's header", async () => {
    const { summary } = await previewOf(shop, 'links', ['Phone,Amount (USD)', '07500000150,40']);
    expect(summary.totals).toEqual([{ currency: 'USD', links: 1, amount: '40.00' }]);
  });

  it("never take another country's dollar for the US one", async () => {
    const file = ['Phone,Amount,Currency', '07500000150,40,Canadian dollar', '07500000150,40,A$'];
    const { problems } = await previewOf(shop, 'links', file);
    expect(problems.map(({ code }) => code)).toEqual(['unknownCurrency', 'unknownCurrency']);
  });

  it("follow the form's rules, and one problem holds back the file until it is left out", async () => {
    const draft = await upload(shop, 'links', [
      'Email,Amount,Expires on,Send by,Status,Note',
      'sound@mail.example,1000,,,,held back',
      'a@mail.example,1000.5,,,,',
      'b@mail.example,1000,2020-01-31,,,',
      'c@mail.example,1000,,sms,,',
      'nobody,1000,,,,',
      'd@mail.example,1000,,,Paid,',
      ',6000,,,,',
    ]);
    expect(problemsIn(draft.preview)).toEqual([
      [3, 'Amount', 'brokenRule'],
      [4, 'Expires on', 'brokenRule'],
      [5, 'Phone', 'unmetRule'],
      [6, 'Email', 'brokenRule'],
      [7, 'Status', 'linkNotPending'],
      [8, 'Amount', 'onlyAnAmount'],
    ]);
    const params = { id: draft.id };
    const listed = csvRows(await shop.ok(bulkEndpoints.downloadBulkProblems, { params }));
    expect(listed[0].Cause).toBe('“1000.5”: IQD is charged in whole units, with no decimals.');
    expect((await tryCommit(shop, draft)).status).toBe(409);
    expect(await found(linkEndpoints.listLinks, 'held back')).toEqual([]);

    const { summary } = await commit(shop, await adjust(shop, draft, { skipsProblemRows: true }));
    expect(summary.rows).toEqual(counts({ new: 1, faulty: 6 }));
    expect(await found(linkEndpoints.listLinks, 'held back')).toHaveLength(1);
  });

  it('keep a payer whose name looks like a total or a note', async () => {
    const rows = ['Ali,07500000150,1000', 'Page Smith,07500000151,2000', 'Total,07500000152,500'];
    const preview = await previewOf(shop, 'links', ['Name,Phone,Amount', ...rows, 'Total,,3500']);
    expect(valuesIn(preview, 'payerName')).toEqual(['Ali', 'Page Smith', 'Total']);
  });

  it.each([
    ['tooManyRows', ['phone,amount', ...Array(5001).fill('07500000142,1000')]],
    ['noRows', ['phone,amount']],
    ['emptyFile', []],
  ])('are refused as a whole: %s', async (code, file) => {
    const preview = await previewOf(shop, 'links', file);
    expect(preview).toMatchObject({ mayCommit: false, problems: [{ row: null, code }] });
  });

  it('never lose the first row of a file that has no header', async () => {
    const rows = ['Ali,ali@mail.example,1000', 'Sara,sara@mail.example,2000'];
    expect(await previewOf(shop, 'links', rows)).toMatchObject({ mayCommit: false, rows: [] });
  });
});

it('keeps no file that was committed, discarded or abandoned', async () => {
  const draft = await upload(shop, 'links', ['phone,amount', '07500000170,1000']);
  await shop.ok(bulkEndpoints.discardBulkImport, { params: { id: draft.id } });
  expect((await tryCommit(shop, draft)).body.code).toBe('BULK_IMPORT_CLOSED');

  await runJobAfter(server, dropAbandonedFilesJob, 2);
  const kept = server.db
    .selectFrom('bulk_imports')
    .select('id')
    .where('sealed_file', 'is not', null);
  expect(await kept.execute()).toEqual([]);
});
