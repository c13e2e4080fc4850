import {
  institutionSettingsEndpoints,
  namedReportEndpoints,
  transactionEndpoints as endpoints,
  transactionsReport,
} from '@tajir/contracts';
import { sql } from 'kysely';
import { buffer } from 'node:stream/consumers';
import { LANGUAGES } from '@tajir/domain';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { reportSheet } from '../../src/modules/reports/export/report-sheet';
import { reportWords } from '../../src/modules/reports/export/report-words';
import { writeCsv } from '../../src/platform/tabular/writer/write-csv';
import { writeXlsx } from '../../src/platform/tabular/writer/write-xlsx';
import { csvRows, pdfTexts, workbookSheets } from '../support/read-exports';
import { fixture, importFile, importRows } from '../support/seed';
import { useTestServer } from '../support/test-server';

const server = useTestServer();
const BOOKS = '100000003';

let admin;

beforeAll(async () => {
  admin = await server.signIn('admin@bank.example');
  await importFile(server, fixture('settlement/clean.csv'));
});

const request = (type, body) => ({ query: { type }, body });
const download = (type, body) =>
  admin.ok(endpoints.exportMerchantTransactions, request(type, body));
const list = (body) => admin.ok(endpoints.listMerchantTransactions, { body });
const printed = async (body) => pdfTexts(await download('pdf', body)).map(({ text }) => text);

/** The RRNs in each of the three formats, in order. */
async function exportedRrns(body) {
  return {
    csv: csvRows(await download('csv', body)).map((row) => row.RRN),
    xlsx: workbookSheets(await download('xlsx', body))[0].map((row) => row.RRN.v),
    pdf: (await printed(body)).filter((text) => /^\d{12}$/.test(text)),
  };
}

describe('every format', () => {
  it('holds the rows of the list, in its order', async () => {
    const body = { merchantId: BOOKS, from: '2025-03-01', to: '2025-03-31', sort: '-amount' };
    const rrns = (await list({ ...body, limit: 500 })).data.map(({ rrn }) => rrn);

    expect(rrns).toHaveLength(238);
    expect(await exportedRrns(body)).toEqual({ csv: rrns, xlsx: rrns, pdf: rrns });
  });

  it('holds all 137 matches, whichever page of 25 was on screen', async () => {
    const rows = Array.from({ length: 150 }, (_, n) => ({ cardType: n < 137 ? 'VISA' : 'AMEX' }));
    await importRows(server, 'PAGES', rows);
    const body = { merchantId: 'PAGES', filters: { cardType: { eq: 'VISA' } }, limit: 25 };
    const second = await list({ ...body, cursor: (await list(body)).nextCursor });

    const exported = await exportedRrns({ ...body, cursor: second.nextCursor });
    expect(Object.values(exported).map((rrns) => rrns.length)).toEqual([137, 137, 137]);
  });

  it("cuts days and shows times in the institution's zone", async () => {
    const times = ['2027-02-28T21:30:00Z', '2027-03-31T20:59:59.500Z', '2027-03-31T21:00:00Z'];
    const rows = times.map((transactionDate) => ({
      transactionDate,
      settlementDate: '2027-04-04',
    }));
    await importRows(server, 'EDGES', rows);
    const body = { merchantId: 'EDGES', from: '2027-03-01', to: '2027-03-31' };

    const csv = csvRows(await download('csv', body)).map((row) => row['Transaction Date']);
    const [sheet] = workbookSheets(await download('xlsx', body));
    expect(csv).toEqual(['2027-03-31 23:59:59.500', '2027-03-01 00:30:00']);
    expect(sheet.map((row) => Math.floor(row['Transaction Date'].v))).toEqual([46_477, 46_447]);
    expect((await printed(body)).filter((text) => /^2027-[\d-]+ [\d:]+$/.test(text))).toEqual([
      '2027-03-31 23:59:59',
      '2027-03-01 00:30:00',
    ]);
  });

  it.each(['csv', 'xlsx', 'pdf'])('says so when there is no data, as %s', async (type) => {
    const body = { merchantId: BOOKS, from: '2001-01-01', to: '2001-01-02' };
    const answer = await admin.call(endpoints.exportMerchantTransactions, request(type, body));

    expect(answer.status).toBe(422);
    expect(answer.body.message).toBe('There is no data available to be exported');
  });
});

describe('text that a spreadsheet would misread', () => {
  const AWKWARD = { merchantId: 'AWKWARD' };
  const MESSAGE = '<b>"A&B"</b>; _x0041_';

  beforeAll(() =>
    importRows(server, 'AWKWARD', [
      {
        outletName: '=1+1',
        terminalName: '@SUM(A1)',
        responseMessage: MESSAGE,
        rrn: '000731942058',
        authorizationCode: '0412E7',
        type: 'Refund',
        amount: '-12622.500',
      },
    ]),
  );

  it('stays text in a workbook, where amounts and dates are real ones', async () => {
    const [[row]] = workbookSheets(await download('xlsx', AWKWARD));

    expect(row).toMatchObject({
      RRN: { t: 's', v: '000731942058' },
      'Authorization Code': { t: 's', v: '0412E7' },
      'Outlet Name': { t: 's', v: '=1+1' },
      'Response Message': { t: 's', v: MESSAGE },
      Amount: { t: 'n', v: -12622.5, w: '-12,622.500' },
      'Transaction Date': { t: 'n', w: '2025-06-15 12:00:00' },
      'Settlement Date': { t: 'n', w: '2025-06-16' },
    });
    expect(Object.values(row).filter((cell) => cell?.f)).toEqual([]);
  });

  it('is no formula in a CSV, where a negative amount stays a number', async () => {
    expect(csvRows(await download('csv', AWKWARD))).toMatchObject([
      {
        RRN: '000731942058',
        'Outlet Name': "'=1+1",
        'Terminal Name': "'@SUM(A1)",
        'Response Message': MESSAGE,
        Amount: '-12622.500',
      },
    ]);
  });

  it('is printed as it is in a PDF', async () => {
    expect(await printed(AWKWARD)).toEqual(expect.arrayContaining(['=1+1', '-12,622.500']));
  });
});

describe('a CSV', () => {
  it.each(LANGUAGES)('in %s starts with a byte-order mark, and imports again', async (language) => {
    const file = await download('csv', { merchantId: BOOKS, language });

    expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(file.toString()).toContain('فرع المنصور');
    expect(await importFile(server, file)).toMatchObject({ inserted: 0, duplicates: 240 });
  });

  it("is, byte for byte, what the usual rules make of the list's records", async () => {
    const texts = [
      ...Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1)).flatMap((each) => [
        each,
        `${each}=a`,
        `a${each}b`,
      ]),
      ...['', '\\N', '\\.', "''-1", 'é,\u0085ڕ😀', '"'.repeat(70_000)],
    ];
    await importRows(server, 'BYTES', [
      ...texts.map((_, n) => ({ reference: `TEXT${n}` })),
      { type: 'Refund', amount: '-0.005', mdr: '-0.001', source: 'QR', cardType: 'VISA' },
      { currency: 'JPY', amount: '7', originalAmount: '0.05', originalCurrency: 'USD' },
      {
        ...{ transactionDate: '2007-07-01 00:00:00.007', cardNumber: '4215001234567890' },
        ...{ dccFee: '2', acquirerFee: '3', authorizationCode: 'A1', entryMode: '051' },
        ...{ countryCode: 'IQ', issuerCountry: 'JO', batchNumber: 'B1', terminalName: 'Till' },
      },
    ]);
    // An import would clean these up.
    await sql`
      UPDATE transactions SET response_message = given.text
      FROM unnest(${texts}::text[]) WITH ORDINALITY AS given (text, place)
      WHERE reference = 'TEXT' || (place - 1)::text`.execute(server.db);
    const { data } = await list({ merchantId: 'BYTES', limit: 500 });
    expect(data).toHaveLength(texts.length + 3);

    for (const language of LANGUAGES) {
      const words = reportWords(transactionsReport, language);
      const { columns } = transactionsReport;
      const sheet = reportSheet({ columns, words, language, timeZone: 'Asia/Baghdad' }, [data]);
      const file = await download('csv', { merchantId: 'BYTES', language });
      expect(file.toString()).toBe((await buffer(writeCsv(sheet))).toString());
    }
  });

  it('carries everything to another institution', async () => {
    const file = await download('csv', { merchantId: BOOKS, sort: 'transactionDate' });
    await importFile(server, file, 'OTHER');
    const otherAdmin = await server.signIn('admin@other.example');

    const again = await otherAdmin.ok(
      endpoints.exportMerchantTransactions,
      request('csv', { merchantId: BOOKS, sort: 'transactionDate' }),
    );
    expect(again.toString()).toBe(file.toString());
  });

  it('has the columns asked for, and the currency of their amounts', async () => {
    const { headers, body } = await admin.call(endpoints.exportOutletTransactions, {
      body: { outletId: '300001', to: '2025-03-31', columns: ['amount', 'rrn'] },
    });

    expect(Object.keys(csvRows(body)[0])).toEqual(['Amount', 'Settlement Currency', 'RRN']);
    expect(headers.get('content-disposition')).toBe(
      'attachment; filename="transactions_300001_2025-03-31.csv"',
    );
  });
});

describe('a PDF', () => {
  const backwards = (text) => [...text].reverse().join('');

  it('joins Arabic and Kurdish, right to left, with a glyph for every letter', async () => {
    const names = ['محطة وقود الكرادة', 'فرۆشگای گوڵی هەولێر', 'ببب ب'];
    const rows = names.map((outletName, n) => ({ outletName, outletId: `NAMES-${n}` }));
    await importRows(server, 'NAMES', rows);
    const texts = pdfTexts(await download('pdf', { merchantId: 'NAMES', language: 'ar' }));
    const drawn = (name) => texts.find(({ text }) => text === backwards(name));

    expect(names.filter(drawn)).toEqual(names);
    expect(texts.flatMap(({ glyphs }) => glyphs)).not.toContain('0000');
    // The letter's initial, medial, final and lone forms, and the space.
    expect(new Set(drawn('ببب ب').glyphs).size).toBe(5);
  });

  it('keeps its headings when not one of them is in Latin letters', async () => {
    const rename = (name) =>
      admin.ok(institutionSettingsEndpoints.updateInstitution, { body: { name } });
    const { name } = await rename(undefined);
    onTestFinished(() => rename(name));
    await rename('مصرف الرافدين');

    const body = { merchantId: BOOKS, language: 'ar', columns: ['outletName'] };
    expect(await printed(body)).toContain(backwards('العمليات'));
  });

  it('prints the totals of each currency', async () => {
    const texts = await printed({ merchantId: BOOKS, from: '2025-03-01', to: '2025-03-31' });

    expect(texts.join('|')).toContain(
      'IQD|224|23,637,750|250,987.500|23,386,762.500|USD|14|2,869.83',
    );
  });

  it('prints beside the MDR the other fees that its rows bore, so that each adds up', async () => {
    await importRows(server, 'FEES', [
      { amount: '12750', mdr: '127.5', dccFee: '20', acquirerFee: '0.25', cardType: 'VISA' },
      { amount: '5000', mdr: '50', acquirerFee: '7', cardType: 'AMEX' },
      { amount: '3000', mdr: '30', cardType: 'QI' },
    ]);
    const page = async (cardType) =>
      (await printed({ merchantId: 'FEES', filters: { cardType: { in: cardType } } })).join('|');

    const all = await page(['VISA', 'AMEX', 'QI']);
    expect(all).toContain('|Amount|MDR|DCC fee|Acquirer fee|Net amount|');
    expect(all).toContain('|12,750|127.500|20|0.250|12,602.250|');
    expect(all).toContain('|3,000|30|0|0|2,970|');
    expect(await page(['AMEX'])).toContain('|Amount|MDR|Acquirer fee|Net amount|');
    expect(await page(['QI'])).toContain('|Amount|MDR|Net amount|');
  });

  it('is refused beyond 10,000 rows, which a CSV holds', async () => {
    await importRows(server, 'LARGE', Array(10_001).fill({}));
    const body = { report: 'transactions', merchantId: 'LARGE' };
    const answer = await admin.call(namedReportEndpoints.exportReportAsPdf, { body });

    expect(answer.status).toBe(422);
    expect(answer.body.message).toContain('at most 10,000 rows, and this filter matches 10,001');
    expect(csvRows(await download('csv', body))).toHaveLength(10_001);
  });
});

it("exports a named report for the caller's own merchant, and audits that", async () => {
  const owner = await server.signIn('owner@books.example');
  const body = { report: 'transactions', columns: ['rrn'], language: 'ar', rows: [['made up']] };

  const [rows] = workbookSheets(await owner.ok(namedReportEndpoints.exportReportAsXlsx, { body }));
  const entries = await server.db
    .selectFrom('audit_log')
    .select('details')
    .where('actor_email', '=', 'owner@books.example')
    .where('action', '=', 'report.exported')
    .execute();

  expect(rows).toHaveLength(240);
  expect(Object.keys(rows[0])).toEqual(['الرقم المرجعي']);
  expect(entries).toMatchObject([{ details: { format: 'xlsx', rows: 240 } }]);
});

it('goes on in a new sheet when one is full', async () => {
  const batches = ['abc', 'de'].map((batch) =>
    [...batch].map((value) => [{ kind: 'text', value }]),
  );
  const sheet = { title: 'Letters', columns: [{ header: 'Letter', width: 8 }], batches };

  const sheets = workbookSheets(await buffer(writeXlsx(sheet, 3)));

  expect(sheets.map((rows) => rows.map((row) => row.Letter.v).join(''))).toEqual(['ab', 'cd', 'e']);
});
