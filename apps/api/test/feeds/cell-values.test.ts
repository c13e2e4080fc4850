import { ImportProfile } from '@tajir/contracts';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { csvOf, placesOf, read, rowsOf } from './feed-files';

const REFUND = { 'Transaction Type': 'Refund' };
const USD = { 'Settlement Currency': 'USD' };
const rowOf = async (cells) => (await rowsOf(csvOf([cells])))[0];

describe('amounts', () => {
  it.each([
    ['2500000', 2_500_000_000n],
    ['1,250.5', 1_250_500n],
    ['1.250,5', 1_250_500n],
    ['1\u00a0250,500', 1_250_500n],
    ['25,000', 25_000_000n],
    ['٢٥٬٠٠٠', 25_000_000n],
    ['١٢٫٥٠٠', 12_500n],
    ['IQD 1,250.5', 1_250_500n],
    ['\u200f١٬٢٥٠ د.ع.\u200f', 1_250_000n],
    ['1.2505000E+03', 1_250_500n],
  ])('reads %s', async (Amount, minor) => {
    expect((await rowOf({ Amount })).amount).toBe(minor);
  });

  it.each(['-12.5', '−12.5', '(12.5)', '12.5-', '12.5', "'-12.5", '-$12.50'])(
    'reads a refund of %s as negative',
    async (Amount) => expect((await rowOf({ ...REFUND, ...USD, Amount })).amount).toBe(-1250n),
  );

  it("takes an unsigned refund's fee as charged or given back, as its net shows", async () => {
    const refund = { ...REFUND, Amount: '1000', MDR: '10' };
    expect(await rowOf({ ...refund, 'Net Amount': '1010' })).toMatchObject({ mdr: 10_000n });
    expect(await rowOf({ ...refund, 'Net Amount': '990' })).toMatchObject({ mdr: -10_000n });
  });

  it('keeps an original amount only where its currency is another', async () => {
    const original = { ...REFUND, 'Original Amount': '9.75' };
    expect(await rowOf({ ...original, 'Original Currency': 'usd' })).toMatchObject({
      originalAmount: -975n,
      originalCurrency: 'USD',
    });
    expect((await rowOf({ ...original, 'Original Currency': 'IQD' })).originalAmount).toBeNull();
  });
});

describe('times', () => {
  it.each([
    ['2025-03-14 00:30:00.250', '2025-03-13T21:30:00.250Z'],
    ['2025-03-14T00:30:00Z', '2025-03-14T00:30:00.000Z'],
    ['2025-03-14T00:30:00-05:00', '2025-03-14T05:30:00.000Z'],
    ['2025/3/14 9:05', '2025-03-14T06:05:00.000Z'],
    ['3/14/2025 12:05:00 AM', '2025-03-13T21:05:00.000Z'],
    ['١٤/٠٣/٢٠٢٥ ٠١:٠٥ م', '2025-03-14T10:05:00.000Z'],
    ['14 كانون الأول 2025 10:00', '2025-12-14T07:00:00.000Z'],
    ['Mar 14, 2025, 1:05 PM CET', '2025-03-14T12:05:00.000Z'],
    ['14-Oct-25', '2025-10-13T21:00:00.000Z'],
    ['3/14/25 9:05', '2025-03-14T06:05:00.000Z'],
    ['45730.41667', '2025-03-14T07:00:00.000Z'],
    ['45730', '2025-03-13T21:00:00.000Z'],
    ['14-OCT-2025', '2025-10-13T21:00:00.000Z'],
  ])('reads %s', async (written, instant) => {
    const { transactionDate } = await rowOf({ 'Transaction Date': written });
    expect(transactionDate.toISOString()).toBe(instant);
  });
});

describe("a file's notation", () => {
  const doubtful = { 'Transaction Date': '01/03/2025 10:00', Amount: '25.000' };

  it('is refused where nothing settles it, with the value, its meanings and the fix', async () => {
    const { problems } = await read(csvOf([doubtful, doubtful]));
    expect(problems.map(({ row, column, cause }) => [row, column, cause])).toEqual([
      [2, 'Transaction Date', expect.stringMatching(/2025-03-01 or 2025-01-03.*YYYY-MM-DD/)],
      [2, 'Amount', expect.stringMatching(/“25\.000” could mean 25 or 25000.*thousands/)],
    ]);
  });

  it('is asked for, and then follows the answers', async () => {
    const { questions } = await read(csvOf([doubtful]));
    expect(
      questions.map(({ answer, cell, choices }) => [answer, cell, choices.map(Object.values)]),
    ).toEqual([
      [
        'dateOrder',
        '01/03/2025 10:00',
        [
          ['dayFirst', '2025-03-01'],
          ['monthFirst', '2025-01-03'],
        ],
      ],
      [
        'decimalMark',
        '25.000',
        [
          ['.', '25'],
          [',', '25000'],
        ],
      ],
    ]);

    const answers = { dateOrder: 'monthFirst', decimalMark: ',' };
    expect(await read(csvOf([doubtful]), { answers })).toMatchObject({
      rows: [{ amount: 25_000_000n, transactionDate: new Date('2025-01-03T07:00:00Z') }],
      report: { dateOrder: { basis: 'given' }, decimalMark: { value: ',', basis: 'given' } },
    });
  });

  it.each([
    ['25000', 'notNeeded'],
    ['25000.5', 'proven'],
    ['25,000', 'assumed'],
  ])('is reported, for an amount of %s, as %s', async (Amount, basis) => {
    const { report } = await read(csvOf([{ Amount }]));
    expect(report.decimalMark).toEqual({ value: '.', basis });
  });

  it('is not assumed where both marks are in doubt', async () => {
    const file = csvOf([{ Amount: '25,000' }, { Amount: '25.000' }]);
    expect(placesOf(await read(file))).toEqual([[2, 'Amount', 'ambiguousAmount']]);
  });

  it('has two-digit years last only where the file or a person says so', async () => {
    const fileOf = (...days) => csvOf(days.map((day) => ({ 'Settlement Date': day })));
    const dayIn = async (file, answers?) => (await rowsOf(file, { answers }))[0].settlementDate;

    expect(await dayIn(fileOf('14/03/25', '20/03/25'))).toBe('2025-03-14');
    expect(await dayIn(fileOf('14/03/25'), { dateOrder: 'dayFirst' })).toBe('2025-03-14');
    expect(placesOf(await read(fileOf('25/03/14', '25/03/20')))).toEqual([
      [2, 'Settlement Date', 'shortYear'],
    ]);
  });

  it('is settled by the last row of a long file', async () => {
    const telling = { 'Transaction Date': '01/13/2025 10:00', Amount: '1.250,5' };
    const [first] = await rowsOf(csvOf([...Array(5000).fill(doubtful), telling]));
    expect(first.amount).toBe(25_000_000n);
    expect(first.transactionDate.toISOString()).toBe('2025-01-03T07:00:00.000Z');
  });

  it('is settled by the only reading that adds up', async () => {
    const row = await rowOf({ Amount: '58.000', MDR: '580', 'Net Amount': '57.420' });
    expect(row.amount).toBe(58_000_000n);
  });

  it('makes a problem of the cell that disagrees with the rest', async () => {
    const usual = { 'Transaction Date': '14/03/2025', Amount: '10.5' };
    const odd = { 'Transaction Date': '03/14/2025', Amount: '10,5' };
    expect(placesOf(await read(csvOf([odd, usual, usual])))).toEqual([
      [2, 'Transaction Date', 'notDayFirst'],
      [2, 'Amount', 'notDecimalPoint'],
    ]);
  });
});

it.each([
  ['Amount', '', 'required'],
  ['Amount', '12 750 or so', 'notANumber'],
  ['Amount', '1,25,0', 'notANumber'],
  ['Amount', '12.7505', 'tooManyDecimals'],
  ['Amount', '9999999999999', 'tooLarge'],
  ['Amount', '1.28E+04', 'lostDigits'],
  ['Amount', '$12750', 'otherCurrency'],
  ['Amount', '-12750', 'negativeSale'],
  ['Net Amount', '12749.999', 'netMismatch'],
  ['Original Amount', '9.75', 'noCurrency'],
  ['Settlement Currency', 'Kuwaiti Dinar', 'unknownCurrency'],
  ['Transaction Type', 'Void', 'unknownType'],
  ['Source', 'Fax', 'unknownSource'],
  ['Transaction Date', '2025-02-29 10:00:00', 'notADate'],
  ['Transaction Date', '2025-03-14 24:00:00', 'notADate'],
  ['Transaction Date', '25/03/14', 'shortYear'],
  ['Transaction Date', '2025-03-14 10:00 IST', 'unknownZone'],
  ['Outlet ID', '#N/A', 'errorCell'],
  ['Amount', '########', 'errorCell'],
  ['Outlet Name', 'هەول?ر', 'damagedText'],
  ['RRN', '7.31942E+11', 'lostDigits'],
  ['Outlet Name', 'x'.repeat(201), 'tooLong'],
  ['Outlet Name', 'ط§ظ„ظ…ظ†طµظˆط±', 'damagedText'],
])('names the row and column where %s is "%s"', async (column, value, code) => {
  expect(placesOf(await read(csvOf([{}, { [column]: value }])))).toEqual([[3, column, code]]);
});

it('refuses a positive refund among negative ones', async () => {
  const file = csvOf([{ Amount: '-10' }, { Amount: '10' }], REFUND);
  expect(placesOf(await read(file))).toEqual([[3, 'Amount', 'mixedSigns']]);
});

it('keeps identifiers and text as they are, less the guards against spreadsheets', async () => {
  const cells = { RRN: '="000731942058"', 'Authorization Code': '0412E7' };
  expect(
    await rowOf({ ...cells, 'Outlet Name': "'=1+1", 'Terminal Name': 'صندوق ٢' }),
  ).toMatchObject({
    rrn: '000731942058',
    authorizationCode: '0412E7',
    outletName: '=1+1',
    terminalName: 'صندوق ٢',
  });
});

it('restores the zeros of identifiers only in a file that has lost them, and says so', async () => {
  const stripped = { RRN: '731942058', 'Authorization Code': '4120', 'Terminal ID': '502' };
  const { rows, report } = await read(csvOf([stripped, { ...stripped, RRN: '7.31942058123E+11' }]));
  expect(rows).toMatchObject([
    { rrn: '000731942058', authorizationCode: '004120', terminalId: '00000502' },
    { rrn: '731942058123' },
  ]);
  expect(report.notes).toContainEqual({
    code: 'restoredZeros',
    column: 'RRN',
    count: 1,
    row: 2,
    example: '731942058',
  });

  expect((await rowOf({ 'Terminal ID': '502' })).terminalId).toBe('502');
  expect((await rowsOf(csvOf([{ RRN: '4512' }, { RRN: '0451' }])))[0].rrn).toBe('4512');
});

it('keeps Sorani letters', async () => {
  expect((await rowOf({ 'Outlet Name': 'لقی هەولێر، ڕۆژهەڵات' })).outletName).toBe(
    'لقی هەولێر، ڕۆژهەڵات',
  );
});

it("supplies a merchant where the file has none, but never in place of the file's", async () => {
  const settings = { merchantCode: '900' };
  expect((await rowsOf(csvOf([{ 'Merchant ID': '' }]), settings))[0].merchantId).toBe('900');
  expect(placesOf(await read(csvOf([{}]), settings))).toEqual([
    [2, 'Merchant ID', 'otherMerchant'],
  ]);
});

it('reads any layout that a profile describes', async () => {
  const column = (header) => ({ headers: [header] });
  const profile = v.parse(ImportProfile, {
    version: 1,
    name: 'switch',
    kind: 'transactions',
    dateOrder: 'monthFirst',
    timeZone: 'Asia/Beirut',
    isInMinorUnits: true,
    texts: {
      merchantId: { constant: '77' },
      source: { constant: 'qr' },
      type: { columns: [column('Code')], words: { '05': 'sale', '06': 'refund' } },
      currency: { columns: [column('Ccy')], words: { '840': 'USD' } },
      transactionDate: { columns: [column('Day'), column('Time')] },
      settlementDate: { columns: [column('Day')] },
    },
    amounts: {
      amount: { add: [column('Cr')], subtract: [column('Dr')] },
      mdr: { add: [column('Fee 1'), column('Fee 2')] },
    },
  });
  const file = 'Day|Time|Code|Ccy|Dr|Cr|Fee 1|Fee 2\n01/02/2025|10:00|06|840|1250||3|4\n';

  expect((await rowsOf(file, { profile }))[0]).toMatchObject({
    merchantId: '77',
    source: 'qr',
    type: 'refund',
    currency: 'USD',
    transactionDate: new Date('2025-01-02T08:00:00Z'),
    settlementDate: '2025-01-02',
    amount: -1250n,
    mdr: 7n,
  });
  const creditedRefund = file.replace('1250|', '|1250');
  expect(placesOf(await read(creditedRefund, { profile }))).toEqual([[2, 'Cr', 'wrongSide']]);
});
