import fc from 'fast-check';
import { expect, it } from 'vitest';
import { guardFormula } from '../../src/platform/tabular/formula-guard';
import { fixture } from '../support/seed';
import { read, rowsOf } from './feed-files';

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

it('reads a row the same wherever a block of the file ends in it', async () => {
  const file = fixture('settlement/clean.csv').toString().replaceAll('\n', '\r\n');
  const [header, , row] = file.split('\r\n');
  const [expected] = await rowsOf(`${header}\n${row}`);
  const blockBytes = 256 * 1024;

  for (let inBlock = 0; inBlock <= Buffer.byteLength(row) + 2; inBlock += 1) {
    const padding = ' '.repeat(blockBytes - header.length - 4 - inBlock);
    expect(await rowsOf([header, padding, row, row].join('\r\n'))).toEqual([
      { ...expected, number: 3 },
      { ...expected, number: 4 },
    ]);
  }
});
