import type { ReadingAnswers, ReadingNote } from '@tajir/contracts';
import type { Line } from './csv-lines';
import type { ByteSource } from './encoding';
import { byKnownNames, byLabels, type HeaderScore } from './find-header';
import type { FileFacts } from './grid';
import { LineSorter } from './line-sorter';
import { openGrid } from './open-grid';
import { rowProblem, type Problem } from './problems';
import { cleanText, isBlank } from './text-cell';

export type TableRow = Pick<Line, 'number' | 'cells'>;

export interface TableBatch {
  rows: TableRow[];
  /** Titles, totals and notes among them, which were passed over. */
  skipped: TableRow[];
  /** Lines among them that are neither whole rows nor harmless. */
  problems: Problem[];
  bytesRead: number;
}

export interface Table {
  headers: string[];
  headerRow: number;
  facts: FileFacts;
  /** About sheets that were left out or joined on. */
  notes: ReadingNote[];
  answers: ReadingAnswers;
  /** Its first data rows, up to some two hundred. */
  sample: TableRow[];
  /** Reads the data rows from the start, a few hundred at a time. */
  batches(): AsyncGenerator<TableBatch>;
}

async function open(
  source: ByteSource,
  scoreOf: HeaderScore,
  answers: ReadingAnswers,
): Promise<Table> {
  const grid = await openGrid(source, scoreOf, answers);
  const { header, facts, notes } = grid;
  const sorter = new LineSorter(header, facts.format);

  function sortLines({ lines, bytesRead }: { lines: Line[]; bytesRead: number }): TableBatch {
    const batch: TableBatch = { rows: [], skipped: [], problems: [], bytesRead };
    for (const line of lines) {
      if (line.number === header.line.number) continue;
      // Whoever names the header's row has seen what stands above it.
      const verdict = line.number < (answers.headerRow ?? 0) ? 'other' : sorter.sort(line);
      if (verdict === 'data') batch.rows.push(line);
      else if (verdict !== 'other') {
        batch.problems.push(rowProblem(line.number, verdict.code, verdict.details));
      } else if (!line.cells.every(isBlank)) batch.skipped.push(line);
    }
    return batch;
  }

  return {
    headers: header.line.cells.slice(0, header.width).map(cleanText),
    headerRow: header.line.number,
    facts,
    notes,
    answers,
    sample: sortLines({ lines: header.sample, bytesRead: 0 }).rows,
    async *batches() {
      for await (const batch of grid.lines()) yield sortLines(batch);
    },
  };
}

/**
 * Finds the table in a text file or a workbook by the column names that the caller knows. Throws
 * `UnreadableFile` if there is none, or if it has to ask which sheet is meant.
 */
export function openTable(
  source: ByteSource,
  knownHeaders: readonly string[],
  answers: ReadingAnswers = {},
): Promise<Table> {
  return open(source, byKnownNames(knownHeaders), answers);
}

/** The same for a layout that is still to be mapped. Its header is a guess, for a person to check. */
export function openUnknownTable(source: ByteSource, answers: ReadingAnswers = {}): Promise<Table> {
  return open(source, byLabels, answers);
}
