import { ALL_SHEETS, type ReadingAnswers, type ReadingNote } from '@tajir/contracts';
import { setImmediate } from 'node:timers/promises';
import type { Line, LineBatch } from '../csv-lines';
import type { HeaderScore } from '../find-header';
import type { Grid } from '../grid';
import { echo } from '../problems';
import { chooseSheets } from './choose-sheets';
import { rowsIn, type ParsedSheet, type ParsedWorkbook, type SheetRow } from './parsed-workbook';

/** The rows of the sheets that are read, numbered on from one sheet to the next. */
export function openWorkbookGrid(
  workbook: ParsedWorkbook,
  scoreOf: HeaderScore,
  answers: ReadingAnswers,
): Grid {
  const chosen = chooseSheets(workbook, scoreOf, answers);
  const [{ header, name }] = chosen;
  const rowsBefore = (index: number) =>
    chosen.slice(0, index).reduce((sum, { lastRow }) => sum + lastRow, 0);

  /** A sheet does not store the empty cells at the end of a row. */
  function lineOf([number, cells]: SheetRow, offset = 0): Line {
    const padding = Array<string>(Math.max(header.width - cells.length, 0)).fill('');
    return { number: offset + number, cells: cells.concat(padding), hasBrokenQuotes: false };
  }

  async function* lines(): AsyncGenerator<LineBatch> {
    const blockCount = chosen.reduce((sum, { blocks }) => sum + blocks.length, 0);
    let blocksRead = 0;
    for (const [index, { blocks }] of chosen.entries()) {
      for (const block of blocks) {
        // Nothing else here waits, and other requests must be served meanwhile.
        await setImmediate();
        const bytesRead = Math.round((workbook.fileBytes * ++blocksRead) / blockCount);
        yield { lines: rowsIn(block).map((row) => lineOf(row, rowsBefore(index))), bytesRead };
      }
    }
  }

  function noteOn(sheet: ParsedSheet): ReadingNote[] {
    const index = chosen.findIndex((each) => each.name === sheet.name);
    const about = { column: null, count: sheet.rowCount, example: echo(sheet.name) };
    if (index < 0) return [{ ...about, code: 'skippedSheet', row: null }];
    return index > 0 ? [{ ...about, code: 'joinedSheet', row: rowsBefore(index) + 1 }] : [];
  }

  return {
    facts: {
      format: workbook.format,
      encoding: null,
      separator: null,
      sheets: workbook.sheets.map((sheet) => ({
        name: sheet.name,
        rows: sheet.rowCount,
        isHidden: sheet.isHidden,
      })),
      sheet: chosen.length > 1 ? ALL_SHEETS : name,
    },
    notes: workbook.sheets.flatMap(noteOn),
    header: {
      ...header,
      sample: header.sample.map(({ number, cells }) => lineOf([number, cells])),
    },
    lines,
  };
}
