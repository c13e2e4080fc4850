import { Readable } from 'node:stream';
import * as XLSX from 'xlsx';
import { BUILT_IN_PROFILES, readFeed } from '../../src/modules/feeds';
import { csvLine } from '../../src/platform/tabular/csv-line';
import { describeProblem } from '../../src/platform/tabular/reader/describe-problem';
import { questionsOf } from '../../src/platform/tabular/reader/questions';

const SALE = {
  'Merchant ID': '500',
  'Outlet ID': '501',
  'Terminal ID': '00000502',
  'Transaction Date': '2025-03-14 10:00:00',
  'Settlement Date': '2025-03-16',
  Amount: '12750.000',
  MDR: '0',
  'Settlement Currency': 'IQD',
  RRN: '000731942058',
  'Transaction Type': 'Sale',
};

/** A CSV file. What a row leaves out is that of `shared`, or empty. */
export function tableOf(rows, shared) {
  const complete = rows.map((row) => ({ ...shared, ...row }));
  const headers = [...new Set(complete.flatMap(Object.keys))];
  const lines = complete.map((row) => headers.map((header) => row[header] ?? ''));
  return [headers, ...lines].map(csvLine).join('');
}

/** A settlement file, whose rows are ordinary sales unless they say otherwise. */
export const csvOf = (rows, shared = {}) => tableOf(rows, { ...SALE, ...shared });

/** The same, for a merchant with an outlet and a terminal that no other test uses. */
export const csvFor = (merchant, rows) =>
  csvOf(rows, {
    'Merchant ID': merchant,
    'Outlet ID': `${merchant}-O`,
    'Terminal ID': `${merchant}-T`,
  });

/** A workbook of sheets by name, each a list of rows. A cell may be a SheetJS cell object. */
export function workbookOf(sheets, { bookType = 'xlsx', settings = {}, change = () => {} } = {}) {
  const workbook = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    XLSX.utils.book_append_sheet(workbook, XLSX.utils.aoa_to_sheet(rows), name);
  }
  workbook.Workbook = settings;
  change(workbook.Sheets);
  return XLSX.write(workbook, {
    bookType,
    type: 'buffer',
    bookSST: bookType !== 'biff5',
    compression: true,
  });
}

/** The header and rows of a settlement sheet, which are ordinary sales unless they say otherwise. */
export function sheetOf(rows) {
  const complete = rows.map((row) => ({ ...SALE, ...row }));
  const headers = [...new Set(complete.flatMap(Object.keys))];
  return [headers, ...complete.map((row) => headers.map((header) => row[header]))];
}

/** What the reader makes of a file: its `rows` and `contents`, or its `problems`. */
export async function read(file: string | Buffer, settings = {}) {
  const rows = [];
  const reading = await readFeed(
    () => Readable.from([Buffer.from(file)]),
    { profile: BUILT_IN_PROFILES.native, timeZone: 'Asia/Baghdad', ...settings },
    { onRows: async (batch) => void rows.push(...batch) },
  );
  const { report } = reading;
  if (reading.ok) return { rows, contents: reading.contents, report, problems: [] };
  const problems = reading.problems.first().map((problem) => describeProblem(problem, 'en'));
  const questions = questionsOf(reading.problems.first());
  return { problems, problemCount: reading.problems.count, questions };
}

/** The rows of a file that must have no problem. */
export async function rowsOf(file: string | Buffer, settings = {}) {
  const { rows, problems } = await read(file, settings);
  if (!rows) throw new Error(JSON.stringify(problems));
  return rows;
}

/** Each problem as `[row, column, code]`. */
export const placesOf = ({ problems }) =>
  problems.map(({ row, column, code }) => [row, column, code]);
