import { describe, expect, it } from 'vitest';
import { fixture } from '../support/seed';
import { csvOf, placesOf, read, rowsOf } from './feed-files';

const clean = fixture('settlement/clean.csv').toString();
const [header, ...lines] = clean.trimEnd().split('\n');
const withoutNumbers = (rows) => rows.map(({ number, ...row }) => row);
const expectedRows = withoutNumbers(await rowsOf(clean));
const arabicDigits = (text) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('the same transactions', () => {
  it.each(['arabic-headers-and-digits', 'title-rows-unsigned-refunds', 'windows-1256-semicolons'])(
    'are read from %s.csv',
    async (name) => {
      const { rows, contents } = await read(fixture(`settlement/${name}.csv`));
      expect(withoutNumbers(rows)).toEqual(expectedRows);
      expect(contents.totals).toEqual(JSON.parse(fixture('settlement/expected.json')).wholeFile);
    },
  );

  it.each(
    Object.entries({
      'UTF-16 with a mark': utf16(`\ufeff${clean}`),
      'UTF-16 without one': utf16(clean),
      'UTF-16 without one, and Arabic digits': utf16(
        clean.replace(/(?<=,)[\d.]+(?=,)/g, arabicDigits),
      ),
      'big-endian UTF-16': utf16(`\ufeff${clean}`).swap16(),
      'its zeros stripped by a spreadsheet': clean.replace(/,0+(?=\d+,)/g, ','),
      'every number written as a formula': clean.replace(/(?<=,)[\d.]+(?=,)/g, '="$&"'),
      'old Mac line ends': clean.replaceAll('\n', '\r'),
      'a separator hint and export details': `sep=,\nExported,2025-04-03\n\n${clean}`,
      'a space after each separator': clean.replace(/,(?! 2nd)/g, ', '),
      'a separator ending each data row': [header, ...lines.map((line) => `${line},`)].join('\n'),
      'the header repeated on each page': [header, lines[0], header, ...lines.slice(1)].join('\n'),
      'totals and notes below': `${clean}-----\nTotal,,,,,,,,,"23,867,500",,,IQD,,,,,,,\nالمجموع: 240\nFor bank use only`,
    }),
  )('are read from a file with %s', async (_, file) => {
    expect(withoutNumbers(await rowsOf(file))).toEqual(expectedRows);
  });
});

describe('a line that may be a damaged row', () => {
  it.each([
    ['cut off after its first cell', '1000000', 'tooFewCells'],
    ['cut off halfway', lines[0].slice(0, 60), 'tooFewCells'],
    ['cut off inside quotes', '100000003,x,300002,"Karrada, 2n', 'brokenQuotes'],
    ['written with another separator', lines[0].replaceAll(',', ';'), 'tooFewCells'],
    ['shifted by an unquoted comma', lines[1].replaceAll('"', ''), 'tooManyCells'],
  ])('is a problem when it is %s', async (_, line, code) => {
    expect(placesOf(await read(clean + line))).toEqual([[242, null, code]]);
  });

  it('is a problem when it stands above the header', async () => {
    const file = [lines[0], header, ...lines.slice(1)].join('\n');
    expect(placesOf(await read(file))).toEqual([[1, null, 'rowAboveHeader']]);
  });

  it('is a problem when two stray quotes join rows into one', async () => {
    const joined = [lines[0].replace('Till', '"Till'), lines[2].replace('Till 1', 'Till 1"')];
    const file = [header, ...joined, lines[3]].join('\n');
    expect(placesOf(await read(file))).toEqual([[2, null, 'brokenQuotes']]);
  });

  it('is no total just because its merchant is called Total', async () => {
    const file = csvOf([{ 'Merchant ID': 'Total' }, { 'Merchant ID': 'Total' }]);
    expect(await rowsOf(file)).toHaveLength(2);
    expect(placesOf(await read(`${file}Total,501`))).toEqual([[4, null, 'tooFewCells']]);
  });

  it('ends the reading when a quote never closes in a long file', async () => {
    const file = `${header}\n"${`${lines[0]}\n`.repeat(10_000)}`;
    expect(placesOf(await read(file))).toEqual([[2, null, 'endlessRow']]);
  });
});

it.each([
  ['an empty file', '\n', [null, null, 'emptyFile']],
  [
    'the start of a workbook',
    Buffer.from('504b030414000000', 'hex'),
    [null, null, 'damagedWorkbook'],
  ],
  [
    'the start of an old workbook',
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    [null, null, 'damagedWorkbook'],
  ],
  ['a web page', '<html><table><tr><td>Amount', [null, null, 'markup']],
  ['a PDF', '%PDF-1.7\n', [null, null, 'notText']],
  ['another table', 'name,price\npen,1\n', [null, null, 'noHeader']],
  ['a header alone', header, [null, null, 'noRows']],
  ['a missing column', clean.replace(',Amount', ',Sum'), [1, 'Amount', 'missingColumn']],
  ['a doubled column', clean.replace('Net Amount', 'amount'), [1, 'Amount', 'repeatedColumn']],
  ['no merchant', clean.replace('Merchant ID', 'Shop'), [1, null, 'noMerchant']],
])('refuses %s, and says why', async (_, file, place) => {
  expect(placesOf(await read(file))).toEqual([place]);
});

it('reports one damaged character in its cell, and does not take the file for Windows-1256', async () => {
  const file = Buffer.from(clean);
  file[file.indexOf('دجلة')] = 0xff;
  expect(placesOf(await read(file))).toEqual([[2, 'Merchant Name', 'damagedText']]);
});

it('passes over export details, even where they are as wide as a narrow table', async () => {
  expect(await rowsOf(`Exported,2025-04-03,by,Ali,at,Karrada\n${csvOf([{}])}`)).toHaveLength(1);
});

it('names the columns that it did not read', async () => {
  const { contents } = await read(csvOf([{ 'Acquirer Fees': '5' }]));
  expect(contents.ignoredColumns).toEqual(['Acquirer Fees']);
});

it('keeps the first hundred problems, and counts them all', async () => {
  const { problems, problemCount } = await read(clean.replaceAll(',IQD,', ',ID,'));
  expect([problems.length, problems[0].row, problemCount]).toEqual([100, 2, 226]);
});
