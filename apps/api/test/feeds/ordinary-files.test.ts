import { describe, expect, it } from 'vitest';
import { csvOf, placesOf, read, rowsOf, sheetOf, workbookOf } from './feed-files';

const rowOf = async (cells) => (await rowsOf(csvOf([cells])))[0];

it.each([
  '14-MAR-25 02.00.05.000000 PM',
  '20250314140005',
  '14MAR2025 14:00:05',
  'Friday, March 14th, 2025 2:00:05 p.m.',
  '14/03/2025 02:00:05 مساءً',
  '02:00:05 م 14/03/2025',
  '2025 / 3 / 14 14:00:05',
  '14 ئازار 2025 14:00:05',
])('reads the moment %s', async (cell) => {
  const row = await rowOf({ 'Transaction Date': cell });
  expect(row.transactionDate.toISOString()).toBe('2025-03-14T11:00:05.000Z');
});

it('joins a column of times to bare days, and to nothing else', async () => {
  const bare = await rowOf({ 'Transaction Date': '2025-03-14', Time: '14:00:05' });
  expect(bare.transactionDate.toISOString()).toBe('2025-03-14T11:00:05.000Z');
  expect(await rowOf({ Time: '10:00:00' })).toEqual(await rowOf({}));
});

it.each([
  { 'Settlement Currency': '368' },
  { 'Settlement Currency': 'دينار عراقي' },
  { Amount: '12750 دينار عراقي' },
  { Amount: '12750 دينار' },
  { Amount: '12750 CR' },
  { MDR: ' -  ' },
  { MDR: 'NULL', Reference: 'NULL' },
])('reads %o as the plain row', async (cells) => {
  expect(await rowOf(cells)).toEqual(await rowOf({}));
});

it.each(['MDR (IQD)', 'Commission'])('finds the fee under "%s"', async (header) => {
  const [row] = await rowsOf(csvOf([{ MDR: '127.5' }]).replace('MDR', header));
  expect(row.mdr).toBe(127_500n);
});

it("refuses an amount whose header names another currency than its row's", async () => {
  const file = csvOf([{}]).replace('Amount', 'Amount (USD)');
  expect(placesOf(await read(file))).toEqual([[2, 'Amount (USD)', 'otherCurrency']]);
});

it('leaves out a code that a spreadsheet ruined, and says so', async () => {
  const { rows, report } = await read(
    workbookOf({
      Sales: sheetOf([
        { 'Authorization Code': '4.12E+09' },
        { 'Authorization Code': 4_120_000_000, 'Card Number': 4_508_750_000_008_070 },
      ]),
    }),
  );
  expect(rows.flatMap((row) => [row.authorizationCode, row.cardNumber])).toEqual(
    Array(4).fill(null),
  );
  expect(report.notes).toMatchObject([
    { code: 'lostCodes', column: 'Authorization Code', row: 2, count: 2 },
    { code: 'lostCodes', column: 'Card Number', row: 3, count: 1 },
  ]);
  expect(JSON.stringify(report)).not.toContain('450875000000');
});

describe('a line under the rows', () => {
  const twoSales = csvOf([{}, {}]);

  it.each([
    ',,,,,25500,0,,,',
    '500 Total,,,,,12750,0,,,',
    'Total,2 transactions,,,,25500,0,,,',
    'کۆی گشتی,,,,,25500,0,,,',
    'Prepared by: Ali,,,Checked by: Sara,,,,,,',
    'عدد الحركات,2,,,,,,,,',
  ])('is passed over and noted when it is %s', async (line) => {
    const { rows, report } = await read(twoSales + line);
    expect(rows).toHaveLength(2);
    expect(report.notes).toMatchObject([{ code: 'skippedRows', row: 4 }]);
  });

  it.each([',,,,,9000,0,,,', '500,,,,,25500,0,IQD,,Sale', '500,501,,,,,,,,'])(
    'is a problem when it is %s, which may be a damaged row',
    async (line) => {
      expect((await read(twoSales + line)).problems[0].row).toBe(4);
    },
  );
});

it('passes over a title that gives the period', async () => {
  const title = 'Merchant:,500,From:,01/03/2025,To:,31/03/2025\n';
  expect(await rowsOf(title + csvOf([{}]))).toHaveLength(1);
});
