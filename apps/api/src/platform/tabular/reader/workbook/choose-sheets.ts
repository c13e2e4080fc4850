import { ALL_SHEETS, type ReadingAnswers } from '@tajir/contracts';
import type { Line } from '../csv-lines';
import { looksLikeDate } from '../date-cell';
import { findHeader, type Header, type HeaderScore } from '../find-header';
import { echo, fileProblem, UnreadableFile } from '../problems';
import { wordKey } from '../text-cell';
import { rowsIn, type ParsedSheet, type ParsedWorkbook } from './parsed-workbook';

/** What a sheet can hold. A list that fills one goes on in the next. */
const SHEET_ROWS = { xlsx: 1_048_576, xls: 65_536 };

/** A sheet with this many of the column names may hold rows, however many another has. */
const ENOUGH_NAMES = 5;

export interface HeadedSheet extends ParsedSheet {
  header: Header;
}

type SurveyedSheet = ParsedSheet & { header: Header | undefined; start: Line[] };

const hasHeader = <Sheet extends SurveyedSheet>(sheet: Sheet): sheet is Sheet & HeadedSheet =>
  sheet.header !== undefined;

const columnsOf = ({ line }: Header) => line.cells.map(wordKey).join();

/** Rows before columns, and visible before hidden: an empty template or old copy is not the data. */
function fittest(sheets: HeadedSheet[]): HeadedSheet | undefined {
  const isEmpty = ({ header }: HeadedSheet) => Number(header.sample.length === 0);
  return sheets.toSorted(
    (a, b) =>
      isEmpty(a) - isEmpty(b) ||
      Number(a.isHidden) - Number(b.isHidden) ||
      b.header.score - a.header.score,
  )[0];
}

function mayHoldRowsLike(best: HeadedSheet, { header, start, isHidden }: SurveyedSheet): boolean {
  if (isHidden && !best.isHidden) return false;
  if (header) {
    const isAlike = header.score * 2 > best.header.score || header.score >= ENOUGH_NAMES;
    return isAlike && header.sample.length > 0;
  }
  // A list may go on without repeating its header.
  return start.some(
    ({ cells }) => cells.length * 2 > best.header.width && cells.some(looksLikeDate),
  );
}

function sheetQuestion(sheets: SurveyedSheet[], canJoin: boolean): UnreadableFile {
  const rowsOf = ({ rowCount, header, start }: SurveyedSheet) =>
    rowCount - start.filter(({ number }) => number <= (header?.line.number ?? 0)).length;
  const choices = sheets.map((sheet) => ({ value: sheet.name, meaning: String(rowsOf(sheet)) }));
  const total = sheets.reduce((sum, sheet) => sum + rowsOf(sheet), 0);
  if (canJoin) choices.push({ value: ALL_SHEETS, meaning: String(total) });

  return new UnreadableFile({
    ...fileProblem('severalSheets', { names: namesOf(sheets) }),
    question: { answer: 'sheet', cell: null, row: null, column: null, choices },
  });
}

const namesOf = (sheets: ParsedSheet[]) => sheets.map(({ name }) => echo(name)).join(', ');

function sheetNamed(name: string, sheets: SurveyedSheet[]): HeadedSheet {
  const sheet = sheets.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const details = { name: echo(name), names: namesOf(sheets) };
  if (!sheet) throw new UnreadableFile(fileProblem('noSuchSheet', details));
  if (!hasHeader(sheet)) throw new UnreadableFile(fileProblem('noHeader'));
  return sheet;
}

/**
 * The sheets to read, in order. A second sheet with the same columns may be more rows or a copy,
 * so it is neither dropped nor added unasked, unless the sheet before it is full.
 */
export function chooseSheets(
  workbook: ParsedWorkbook,
  scoreOf: HeaderScore,
  answers: ReadingAnswers,
): [HeadedSheet, ...HeadedSheet[]] {
  if (workbook.sheets.length === 0) throw new UnreadableFile(fileProblem('emptyFile'));
  const sheets = workbook.sheets.map((sheet): SurveyedSheet => {
    const start = rowsIn(sheet.blocks[0]).map(([number, cells]) => ({
      number,
      cells,
      hasBrokenQuotes: false,
    }));
    return { ...sheet, start, header: findHeader(start, scoreOf, answers.headerRow) };
  });
  if (answers.sheet && answers.sheet !== ALL_SHEETS) return [sheetNamed(answers.sheet, sheets)];

  const best = fittest(sheets.filter(hasHeader));
  if (!best) throw new UnreadableFile(fileProblem('noHeader'));
  const rivals = sheets.filter((sheet) => sheet.name === best.name || mayHoldRowsLike(best, sheet));
  const [first = best, ...further] = rivals
    .filter(hasHeader)
    .filter(({ header }) => columnsOf(header) === columnsOf(best.header));

  const canJoin = further.length === rivals.length - 1;
  const goesOn = rivals
    .slice(0, -1)
    .every(({ lastRow }) => lastRow === SHEET_ROWS[workbook.format]);
  if (canJoin && (goesOn || answers.sheet === ALL_SHEETS)) return [first, ...further];
  throw sheetQuestion(rivals, canJoin);
}
