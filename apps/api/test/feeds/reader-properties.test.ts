import fc from 'fast-check';
import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { guardFormula } from '../../src/platform/tabular/formula-guard';
import { readLines } from '../../src/platform/tabular/reader/csv-lines';
import { decodeText } from '../../src/platform/tabular/reader/encoding';
import { readCode } from '../../src/platform/tabular/reader/text-cell';
import { parseWorkbook } from '../../src/platform/tabular/reader/workbook/parse-workbook';
import { fixture } from '../support/seed';
import { read, rowsOf, sheetOf, workbookOf } from './feed-files';

const RUNS = { seed: 20250331, numRuns: 200 };
const BAGHDAD_OFFSET_MS = 3 * 3_600_000;

const anyRow = fc.record({
  outletName: fc
    .string({ unit: fc.constantFrom(...'aZ9 ,;|"\'=-\\فرعگ'), minLength: 1, maxLength: 12 })
    .filter((name) => name === name.trim()),
  rrn: fc.stringMatching(/^\d{12}$/),
  transactionDate: fc.date({ min: new Date('2015'), max: new Date('2035'), noInvalidDate: true }),
  type: fc.constantFrom('sale', 'refund'),
  size: fc.oneof(fc.bigInt(1n, 999_999n), fc.bigInt(1n, 10n ** 13n)),
});

const anyDialect = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  decimalMark: fc.constantFrom('.', ','),
  isGrouped: fc.boolean(),
  isSigned: fc.boolean(),
  hasArabicDigits: fc.boolean(),
  datePattern: fc.constantFrom('$1-$2-$3', '$3/$2/$1', '$2/$3/$1', '$3.$2.$1'),
  order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 }),
});

function write(rows, dialect) {
  const { separator, lineEnd, decimalMark, isGrouped, isSigned, datePattern, order } = dialect;
  const digits = (text) =>
    dialect.hasArabicDigits ? text.replace(/\d/g, (d) => '٠١٢٣٤٥٦٧٨٩'[d]) : text;

  const cellsOf = ({ outletName, rrn, transactionDate, type, size }) => {
    const wallTime = new Date(transactionDate.getTime() + BAGHDAD_OFFSET_MS).toISOString();
    const day = wallTime.slice(0, 10).replace(/(\d+)-(\d+)-(\d+)/, datePattern);
    const grouping = isGrouped ? { '.': ',', ',': '.' }[decimalMark] : '';
    const whole = String(size / 1000n).replace(/\B(?=(\d{3})+$)/g, grouping);
    const fils = String(size % 1000n).padStart(3, '0');
    const amount = `${type === 'refund' && isSigned ? '-' : ''}${whole}${decimalMark}${fils}`;
    const figures = [rrn, `${day} ${wallTime.slice(11, 23)}`, day, amount, `0${decimalMark}000`];
    return [guardFormula(outletName), ...figures.map(digits), type, 'IQD'];
  };

  const headers = 'outlet_name,RRN,تاريخ العملية,SETTLEMENT DATE,Amount,MDR,Type,Currency';
  const quoted = (cell) =>
    cell.includes(separator) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lines = [headers.split(','), ...rows.map(cellsOf)].map((cells) =>
    order.map((index) => quoted(cells[index])).join(separator),
  );
  return Buffer.from(`\ufeff${lines.join(lineEnd)}`, dialect.encoding);
}

it('reads back any rows in any dialect, or says that their dates are in doubt', async () => {
  const property = fc.asyncProperty(
    fc.array(anyRow, { minLength: 1, maxLength: 8 }),
    anyDialect,
    async (rows, dialect) => {
      const result = await read(write(rows, dialect), { merchantCode: '1' });

      const days = rows.map((row) => new Date(row.transactionDate.getTime() + BAGHDAD_OFFSET_MS));
      const isInDoubt =
        !dialect.datePattern.startsWith('$1') &&
        days.every((day) => day.getUTCDate() <= 12) &&
        days.some((day) => day.getUTCDate() !== day.getUTCMonth() + 1);

      expect(result.problems.map(({ code }) => code)).toEqual(isInDoubt ? ['ambiguousDate'] : []);
      if (isInDoubt) return;
      expect(result.rows).toMatchObject(
        rows.map(({ size, ...row }) => ({ ...row, amount: row.type === 'refund' ? -size : size })),
      );
    },
  );
  await fc.assert(property, RUNS);
});

it('never drops the row in which a file is cut off', async () => {
  const whole = fixture('settlement/clean.csv').subarray(0, 900);
  const firstRowStart = whole.indexOf('\n') + 1;

  for (let length = firstRowStart + 1; length < whole.length; length += 1) {
    const cut = whole.subarray(0, length);
    const { rows, problems } = await read(cut);
    const rowsBegun = cut.toString().trimEnd().split('\n').length - 1;
    expect(problems.length > 0 ? problems[0].row - 1 : rows.length, `${length} bytes`).toBe(
      rowsBegun,
    );
  }
});

it('answers random bytes, alone or after a header, with a problem', async () => {
  const header = fixture('settlement/clean.csv').toString().split('\n')[0];
  const property = fc.asyncProperty(
    fc.constantFrom('', `${header}\n`),
    fc.uint8Array({ maxLength: 3000, size: 'max' }),
    async (start, bytes) => {
      const { problems } = await read(Buffer.concat([Buffer.from(start), bytes]));
      expect(problems).not.toEqual([]);
    },
  );
  await fc.assert(property, RUNS);
});

it('reads the same lines wherever a block of the file ends', async () => {
  const text = 'a,فرع\r\n"two\r\nlines","a ""quote"", 💳"\r\n\r\nlast,row';
  const expected = [['a', 'فرع'], ['two\nlines', 'a "quote", 💳'], [''], ['last', 'row']].map(
    (cells, index) => ({ number: index + 1, cells, hasBrokenQuotes: false }),
  );

  for (const encoding of ['utf-8', 'utf-16le'] as const) {
    const file = Buffer.from(text, encoding);
    for (let blockBytes = 1; blockBytes <= file.length; blockBytes += 1) {
      const blocks = decodeText(() => Readable.from([file]), encoding, blockBytes);
      const batches = readLines(blocks, { separator: ',', isPadded: false });
      const lines = await Readable.from(batches)
        .flatMap(({ lines }) => lines)
        .toArray();
      expect(lines, `${encoding} in blocks of ${blockBytes}`).toEqual(expected);
    }
  }
});

describe.each(['xlsx', 'xls'] as const)('an %s workbook', (format) => {
  const anyStyle = fc.record({
    is1904: fc.boolean(),
    isSigned: fc.boolean(),
    amountFormat: fc.constantFrom('General', '#,##0', '#,##0.000 "IQD";(#,##0.000)', '0.00E+00'),
    dateFormat: fc.constantFrom('m/d/yy h:mm', 'dd/mm/yyyy', '[$-2010000]yyyy/mm/dd hh:mm:ss'),
    rrnFormat: fc.constantFrom('General', '000000000000'),
    titleRows: fc.nat(3),
  });

  function workbookWith(rows, { is1904, isSigned, titleRows, ...formats }) {
    const number = (v, z) => ({ t: 'n', v, z });
    const cellsOf = ({ outletName, rrn, transactionDate, type, size }) => {
      const days = (transactionDate.getTime() + BAGHDAD_OFFSET_MS) / 86_400_000;
      const serial = days + (is1904 ? 24_107 : 25_569);
      const sign = type === 'refund' && isSigned ? -1 : 1;
      return {
        'Outlet Name': outletName,
        RRN: number(Number(rrn), formats.rrnFormat),
        'Transaction Date': number(serial, formats.dateFormat),
        'Transaction Type': type,
        Amount: number(sign * Number(size) * 0.001, formats.amountFormat),
      };
    };
    const titles = Array(titleRows).fill(['Settlement report']);
    const settings = { WBProps: { date1904: is1904 } };
    return workbookOf(
      { S: [...titles, ...sheetOf(rows.map(cellsOf))] },
      { bookType: format, settings },
    );
  }

  // Few runs of many rows, since each workbook is parsed by a process of its own.
  it('gives back any rows in any style', async () => {
    const manyRows = fc.array(anyRow, { minLength: 40, maxLength: 60 });
    const property = fc.asyncProperty(manyRows, anyStyle, async (rows, style) => {
      expect(await rowsOf(workbookWith(rows, style))).toMatchObject(
        rows.map(({ size, ...row }) => ({ ...row, amount: row.type === 'refund' ? -size : size })),
      );
    });
    await fc.assert(property, { ...RUNS, numRuns: 6, endOnFailure: true });
  });

  const whole = workbookOf(
    { One: sheetOf([{}]), Two: sheetOf(Array(30).fill({})) },
    { bookType: format },
  );
  const outcomeOf = (bytes) => {
    try {
      const { sheets } = parseWorkbook({ format, bytes });
      return sheets.map(({ blocks }) => Buffer.concat(blocks).toString()).join();
    } catch (error) {
      return error.problems?.[0].code ?? error;
    }
  };

  it('is refused or whole, wherever it is cut off', () => {
    const sheets = outcomeOf(whole);
    for (let length = 4; length < whole.length; length += 61) {
      expect(['damagedWorkbook', sheets], `${length} bytes`).toContain(
        outcomeOf(whole.subarray(0, length)),
      );
    }
  });

  it('is refused when random bytes follow its signature', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 3000, size: 'max' }), (bytes) => {
      expect(outcomeOf(Buffer.concat([whole.subarray(0, 8), bytes]))).toBe('damagedWorkbook');
    });
    fc.assert(property, RUNS);
  });
});

it('reads a plain code by its short cut as it does by the rules', () => {
  const anyCode = fc.string({ unit: fc.constantFrom(...`0123456789E*_-+=.'#?٣`), maxLength: 6 });
  // A space in front closes the short cut, and is trimmed.
  const property = fc.property(anyCode, (code) => {
    expect(readCode(code, 5)).toEqual(readCode(` ${code}`, 5));
  });
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});
