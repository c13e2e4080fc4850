import { ALL_SHEETS, MEGABYTE } from '@tajir/contracts';
import { strToU8, unzipSync, Zip, zipSync, ZipPassThrough } from 'fflate';
import { Readable } from 'node:stream';
import { constants, deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { CFB, utils } from 'xlsx';
import { openUnknownTable } from '../../src/platform/tabular/reader/open-table';
import { placesOf, read, rowsOf, sheetOf, workbookOf } from './feed-files';

const number = (v, z = 'General') => ({ t: 'n', v, z });
const saleOf = (Amount) => sheetOf([{ Amount }]);
const amountsIn = ({ rows }) => rows.map(({ amount }) => amount);

/** A one-sheet workbook whose sheet's XML has been rewritten. */
function withSheetXml(rewrite) {
  const files = unzipSync(workbookOf({ S: saleOf(5) }));
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...files, [path]: strToU8(rewrite(Buffer.from(files[path]).toString())) });
}

describe.each(['xlsx', 'xls'])('the cells of an %s workbook', (bookType) => {
  it('are read by their values, which raise no question', async () => {
    const rows = sheetOf([
      { Amount: 25.125, 'Transaction Date': number(45717.5, 'm/d/yy'), 'Outlet Name': 1.5 },
      { Amount: 12622.499999999998, MDR: { ...number(100.3 - 100), f: '100.3-100' } },
      { Amount: number(1250.75, '#,##0'), 'Outlet ID': number(42, '00000') },
    ]);
    const change = ({ S }) => (S['!merges'] = [utils.decode_range('A1:F2')]);
    const file = workbookOf(
      { S: [['March report'], [], ...rows, ['Total', 13898.375]] },
      { bookType, change },
    );

    expect(await read(file)).toMatchObject({
      rows: [
        {
          number: 4,
          amount: 25_125n,
          transactionDate: new Date('2025-03-01T09:00Z'),
          outletName: '1.5',
        },
        { amount: 12_622_500n, mdr: 300n },
        { amount: 1_250_750n, outletId: '00042' },
      ],
      report: {
        format: bookType,
        headerRow: 3,
        decimalMark: { basis: 'notNeeded' },
        notes: [{ code: 'skippedRows', count: 2, row: 1, example: 'March report' }],
      },
    });
  });

  it('are refused where the spreadsheet has no exact value', async () => {
    const rows = sheetOf([
      { MDR: { t: 'e', v: 0x07 } },
      { MDR: number(0.01, '0%') },
      { MDR: 12.7505 },
      { RRN: 4111111111111110 },
      { 'Terminal ID': '4.12E+09' },
    ]);
    const stray = [...sheetOf([{}])[1], null, null, 'see me'];
    expect(placesOf(await read(workbookOf({ S: [...rows, stray] }, { bookType })))).toEqual([
      [2, 'MDR', 'errorCell'],
      [3, 'MDR', 'notANumber'],
      [4, 'MDR', 'tooManyDecimals'],
      [5, 'RRN', 'lostDigits'],
      [6, 'Terminal ID', 'lostDigits'],
      [7, null, 'cellWithoutHeader'],
    ]);
  });
});

it('leaves the decimal mark of text cells in doubt, whatever its typed cells hold', async () => {
  const file = workbookOf({ S: sheetOf([{ Amount: 10.5 }, { Amount: '25.000' }]) });
  expect(placesOf(await read(file))).toEqual([[3, 'Amount', 'ambiguousAmount']]);
});

it('reads Excel 95 text in its code page', async () => {
  const file = workbookOf({ S: sheetOf([{ 'Outlet Name': 'XYZ' }]) }, { bookType: 'biff5' });
  const codePageRecord = Buffer.from('42000200', 'hex');
  file.writeUInt16LE(1256, file.indexOf(codePageRecord) + codePageRecord.length);
  file.write('ddd1da', file.indexOf('XYZ'), 'hex');
  expect((await rowsOf(file))[0].outletName).toBe('فرع');
});

it('refuses dates that Excel may have turned round', async () => {
  const days = [number(45660, 'm/d/yy'), '14/03/2025'];
  const file = workbookOf({ S: sheetOf(days.map((day) => ({ 'Settlement Date': day }))) });
  expect(placesOf(await read(file))).toEqual([[2, 'Settlement Date', 'swappedDates']]);
});

it('gives merged text to each of its rows, but not a merged number', async () => {
  const rows = sheetOf([
    { 'Outlet ID': 'O-1', MDR: 5 },
    { 'Outlet ID': null, MDR: null },
  ]);
  const merging = (range) => ({ change: ({ S }) => (S['!merges'] = [utils.decode_range(range)]) });

  expect((await rowsOf(workbookOf({ S: rows }, merging('B2:B3'))))[1].outletId).toBe('O-1');
  expect(placesOf(await read(workbookOf({ S: rows }, merging('G2:G3'))))).toEqual([
    [3, 'MDR', 'mergedNumber'],
  ]);
});

it('does not take a formula without a saved result for an empty cell', async () => {
  const file = withSheetXml((xml) =>
    xml.replace(/<c r="G2".*?<\/c>/, '<c r="G2"><f>F2/100</f></c>'),
  );
  expect(placesOf(await read(file))).toEqual([[2, 'MDR', 'unsavedFormula']]);
});

describe('among several sheets', () => {
  it('the one that fits is read, and the others are named', async () => {
    const sheets = {
      Summary: [
        ['Currency', 'Amount'],
        ['IQD', 9],
      ],
      Old: saleOf(1),
      March: saleOf(2),
      Blank: [],
    };
    const reading = await read(workbookOf(sheets, { settings: { Sheets: [{}, { Hidden: 1 }] } }));

    expect([amountsIn(reading), reading.report.sheet]).toEqual([[2000n], 'March']);
    expect(reading.report.notes).toMatchObject([
      { code: 'skippedSheet', example: 'Summary' },
      { code: 'skippedSheet', example: 'Old' },
    ]);
  });

  it('a person chooses between those of one kind, or takes all', async () => {
    const file = workbookOf({ March: saleOf(1), April: [['April report'], ...saleOf(2)] });
    const answering = (sheet) => read(file, { answers: { sheet } });

    const [{ choices }] = (await read(file)).questions;
    expect(choices.map(Object.values)).toEqual([
      ['March', '1'],
      ['April', '1'],
      [ALL_SHEETS, '2'],
    ]);
    expect(amountsIn(await answering('april'))).toEqual([2000n]);
    expect(amountsIn(await answering(ALL_SHEETS))).toEqual([1000n, 2000n]);
    expect(placesOf(await answering('May'))).toEqual([[null, null, 'noSuchSheet']]);
  });

  it.each([
    ['in another order', saleOf(2).map((row) => row.toReversed())],
    ['without a header', saleOf(2).slice(1)],
  ])('rows %s are neither dropped nor joined on', async (_, more) => {
    const file = workbookOf({ March: saleOf(1), More: more });
    const { questions } = await read(file, { answers: { sheet: ALL_SHEETS } });
    expect(questions[0].choices.map(({ value }) => value)).toEqual(['March', 'More']);
  });

  it('a full one goes on in the next', async () => {
    const change = ({ One }) => utils.sheet_add_aoa(One, saleOf(2).slice(1), { origin: 'A65536' });
    const file = workbookOf({ One: saleOf(1), Two: saleOf(3) }, { bookType: 'xls', change });
    expect(amountsIn(await read(file))).toEqual([1000n, 2000n, 3000n]);
  });
});

it('guesses the header and sheet of an unknown layout, unless it is told', async () => {
  const rows = [
    ['Report', 'March'],
    ['Day', 'Shop', 'Paid'],
    ['2025-03-14', 'Karrada', 5],
  ];
  const file = workbookOf({ Cover: [['Bank of Basra']], Data: rows });
  const source = () => Readable.from([file]);

  expect(await openUnknownTable(source)).toMatchObject({
    headers: ['Day', 'Shop', 'Paid'],
    sample: [{ number: 3, cells: ['2025-03-14', 'Karrada', '5'] }],
  });
  expect((await openUnknownTable(source, { sheet: 'Data', headerRow: 1 })).headers).toEqual(
    rows[0],
  );
});

it('goes by the cells of a sheet that claims a huge range', async () => {
  const file = withSheetXml((xml) =>
    xml.replace(/<dimension ref="[^"]*"/, '<dimension ref="A1:XFD1048576"'),
  );
  expect(amountsIn(await read(file))).toEqual([5000n]);
});

/** 300 MB of spaces, in an archive that claims to hold ten bytes. */
function zipBomb() {
  const megabyte = deflateRawSync(Buffer.alloc(MEGABYTE, ' '), {
    finishFlush: constants.Z_FULL_FLUSH,
  });
  const chunks = [];
  const zip = new Zip((_, bytes) => chunks.push(bytes));
  const entry = Object.assign(new ZipPassThrough('xl/workbook.xml'), { compression: 8, size: 10 });
  zip.add(entry);
  entry.ondata(null, Buffer.concat([...Array(300).fill(megabyte), deflateRawSync('')]), true);
  zip.end();
  return Buffer.concat(chunks);
}

function withCountlessFiles() {
  const padding = Array.from({ length: 10_000 }, (_, name) => [name, new Uint8Array()]);
  const files = { ...unzipSync(workbookOf({ S: saleOf(1) })), ...Object.fromEntries(padding) };
  return zipSync(files, { level: 0 });
}

function encryptedWorkbook() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, '/EncryptionInfo', Buffer.alloc(64, 4));
  CFB.utils.cfb_add(container, '/EncryptedPackage', Buffer.alloc(64, 7));
  return CFB.write(container, { type: 'buffer' });
}

function withOneByteChanged() {
  const file = Buffer.from(zipSync(unzipSync(workbookOf({ S: saleOf(12750) })), { level: 0 }));
  file.write('9', file.indexOf('12750'));
  return file;
}

it.each([
  ['unpacksTooLarge', zipBomb],
  ['workbookTooLarge', () => Buffer.concat([workbookOf({ S: [] }), Buffer.alloc(25 * MEGABYTE)])],
  ['encrypted', encryptedWorkbook],
  ['damagedWorkbook', withOneByteChanged],
  ['damagedWorkbook', withCountlessFiles],
  ['openDocument', () => workbookOf({ S: saleOf(1) }, { bookType: 'ods' })],
  ['markup', () => workbookOf({ S: saleOf(1) }, { bookType: 'xlml' })],
  ['notAWorkbook', () => zipSync({ 'march.csv': strToU8('Amount') })],
  ['emptyFile', () => workbookOf({ S: [] })],
])('refuses a file as %s', async (code, fileOf) => {
  expect(placesOf(await read(fileOf()))).toEqual([[null, null, code]]);
});
