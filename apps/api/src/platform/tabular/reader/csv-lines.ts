import Papa from 'papaparse';
import type { TextBlock } from './encoding';
import { rowProblem, UnreadableFile } from './problems';

export const SEPARATORS = [',', ';', '\t', '|', '؛'] as const;

export interface Dialect {
  separator: (typeof SEPARATORS)[number];
  /** A space follows each separator, even before a quote, where RFC 4180 allows none. */
  isPadded: boolean;
}

export interface Line {
  /** As a spreadsheet numbers it: a line break inside quotes starts no new row. */
  number: number;
  cells: string[];
  hasBrokenQuotes: boolean;
}

export interface LineBatch {
  lines: Line[];
  bytesRead: number;
}

/** A quote that never closes would otherwise draw the rest of the file into memory. */
const MAX_LINE_LENGTH = 1024 * 1024;

function withoutPadding(text: string, { separator, isPadded }: Dialect): string {
  if (!isPadded) return text;
  const beforeOpeningQuote = new RegExp(`[${separator}] +(?="[^"]|""[${separator}\n])`, 'g');
  return text.replace(beforeOpeningQuote, separator);
}

/** A stray quote in one row and another further down make valid CSV of the rows between them. */
function swallowsRows(cells: string[], separator: string): boolean {
  return cells.some(
    (cell) => cell.includes('\n') && cell.split(separator).length >= Math.max(cells.length, 3),
  );
}

/** Splits text into lines of cells. `rest` is the last line, if it has no end yet. */
export function splitLines(text: string, dialect: Dialect, firstNumber = 1) {
  const input = withoutPadding(text, dialect);
  const parser = new Papa.Parser({ delimiter: dialect.separator, newline: '\n' });
  const { data, errors, meta } = parser.parse(input, 0, true) as Papa.ParseResult<string[]>;
  const broken = new Set(errors.map(({ row }) => row));
  const hasQuotes = input.includes('"');

  const lines = data.map((cells, index): Line => ({
    number: firstNumber + index,
    cells,
    hasBrokenQuotes: broken.has(index) || (hasQuotes && swallowsRows(cells, dialect.separator)),
  }));
  return { lines, rest: input.slice(meta.cursor) };
}

export async function* readLines(
  blocks: AsyncIterable<TextBlock>,
  dialect: Dialect,
): AsyncGenerator<LineBatch> {
  let nextNumber = 1;
  let unfinished = '';
  let bytesRead = 0;

  function take(text: string): LineBatch {
    const { lines, rest } = splitLines(unfinished + text, dialect, nextNumber);
    nextNumber += lines.length;
    unfinished = rest;
    return { lines, bytesRead };
  }

  for await (const block of blocks) {
    bytesRead = block.bytesRead;
    yield take(block.text);
    if (unfinished.length > MAX_LINE_LENGTH) {
      throw new UnreadableFile(rowProblem(nextNumber, 'endlessRow'));
    }
  }
  yield take('\n');
  if (unfinished !== '') throw new UnreadableFile(rowProblem(nextNumber, 'brokenQuotes'));
}
