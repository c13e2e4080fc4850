import { LIMITS } from '@tajir/contracts';
import { zipSync } from 'fflate';
import { read, set_cptable, type CellObject, type WorkBook, type WorkSheet } from 'xlsx';
import * as codePages from 'xlsx/dist/cpexcel';
import { fileProblem, UnreadableFile } from '../problems';
import { isBlank, MERGED_NUMBER } from '../text-cell';
import { cellText } from './cell-text';
import {
  damagedWorkbook,
  unpacksTooLarge,
  type ParsedSheet,
  type ParsedWorkbook,
  type ParserRequest,
  type SheetRow,
} from './parsed-workbook';
import { unpackZip } from './unpack-zip';

const BLOCK_ROWS = 1000;
/** Given anything else, SheetJS would read the bytes as text. */
const XLS_SIGNATURE = 'd0cf11e0a1b11ae1';
const WORKBOOK_PART = /^xl[/\\]workbook\d*\.(?:xml|bin)$/i;

// Excel 95, which old banking systems still write, keeps its text in a code page.
set_cptable(codePages);

type Cells = ((CellObject | undefined)[] | undefined)[];

/** Packed again without compression, so that SheetJS sees only what was measured. */
function measuredZip(bytes: Buffer): Uint8Array {
  const files = unpackZip(bytes, LIMITS.unpackedWorkbookBytes);
  if (![...files.keys()].some((name) => WORKBOOK_PART.test(name))) {
    const isOpenDocument = files.get('mimetype')?.includes('opendocument.spreadsheet');
    throw new UnreadableFile(fileProblem(isOpenDocument ? 'openDocument' : 'notAWorkbook'));
  }
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function readWorkbook({ format, bytes }: ParserRequest): WorkBook {
  if (format === 'xls' && bytes.toString('hex', 0, 8) !== XLS_SIGNATURE) throw damagedWorkbook();
  try {
    const data = format === 'xlsx' ? measuredZip(bytes) : bytes;
    return read(Buffer.from(data.buffer, data.byteOffset, data.length), {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      // A formula that has no saved value would otherwise pass for an empty cell.
      sheetStubs: true,
    });
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const isEncrypted = /password|encrypt/i.test(String(error));
    throw isEncrypted ? new UnreadableFile(fileProblem('encrypted')) : damagedWorkbook();
  }
}

/**
 * A name or a date that is merged down several rows belongs to each of them. A number might be
 * their sum instead, so the rows below are marked, and refused if they are read.
 */
function spreadMerges(sheet: WorkSheet, rows: (string[] | undefined)[]): void {
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const text = rows[first.r]?.[first.c] ?? '';
    const isNumber = /^\p{Cf}?-?[1-9][\d.,]*$|^\p{Cf}/u.test(text);
    for (const row of rows.slice(first.r + 1, last.r + 1)) {
      if (row?.some((cell) => !isBlank(cell))) row[first.c] = isNumber ? MERGED_NUMBER : text;
    }
  }
}

/** Goes by the cells that exist, never by the range that the sheet claims. */
function* rowsOf(sheet: WorkSheet, is1904: boolean): Generator<SheetRow> {
  const rows = ((sheet['!data'] ?? []) as Cells).map((cells) =>
    cells?.map((cell) => (cell ? cellText(cell, is1904) : '')),
  );
  spreadMerges(sheet, rows);
  for (const [index, cells = []] of rows.entries()) {
    const width = cells.findLastIndex((cell: string | undefined) => cell && !isBlank(cell)) + 1;
    if (width > 0) yield [index + 1, Array.from({ length: width }, (_, at) => cells[at] ?? '')];
  }
}

/** Reads every sheet as text. It takes seconds and much memory: see `loadWorkbook`. */
export function parseWorkbook(request: ParserRequest): ParsedWorkbook {
  const { SheetNames, Sheets, Workbook } = readWorkbook(request);
  const is1904 = Boolean(Workbook?.WBProps?.date1904);
  // Cells can share one long string, so their text is counted too.
  let charactersLeft: number = LIMITS.unpackedWorkbookBytes;

  function parseSheet(name: string, index: number): ParsedSheet {
    const sheet = Sheets[name];
    // SheetJS leaves out a sheet that it cannot read, and says nothing.
    if (!sheet) throw damagedWorkbook();

    const isHidden = Boolean(Workbook?.Sheets?.[index]?.Hidden);
    const parsed: ParsedSheet = { name, isHidden, rowCount: 0, lastRow: 0, blocks: [] };
    const pending: SheetRow[] = [];
    const endBlock = () => parsed.blocks.push(Buffer.from(JSON.stringify(pending.splice(0))));

    for (const row of rowsOf(sheet, is1904)) {
      charactersLeft -= row[1].reduce((sum, cell) => sum + cell.length + 1, 0);
      if (charactersLeft < 0) throw unpacksTooLarge();
      parsed.rowCount += 1;
      parsed.lastRow = row[0];
      if (pending.push(row) === BLOCK_ROWS) endBlock();
    }
    if (pending.length > 0) endBlock();
    return parsed;
  }

  if (SheetNames.length === 0) throw damagedWorkbook();
  const sheets = SheetNames.map(parseSheet).filter(({ rowCount }) => rowCount > 0);
  return { format: request.format, fileBytes: request.bytes.length, sheets };
}
