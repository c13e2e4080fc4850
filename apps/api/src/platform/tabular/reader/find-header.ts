import { SEPARATORS, splitLines, type Dialect, type Line } from './csv-lines';
import { fileProblem, UnreadableFile } from './problems';
import { isBlank, wordKey } from './text-cell';

const SAMPLED_LINES = 200;
const MAX_HEADER_LENGTH = 100;
const MIN_KNOWN_HEADERS = 2;

export interface Header {
  dialect: Dialect;
  line: Line;
  /** The number of columns, up to the last that has a name. */
  width: number;
  /** The lines that follow it, as far as the start of the file shows them. */
  sample: Line[];
}

/** The number of cells up to the last that holds something. */
export function filledWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

function knownAmong(cells: string[], known: Set<string>): number {
  const keys = cells.filter((cell) => cell.trim().length <= MAX_HEADER_LENGTH).map(wordKey);
  return new Set(keys.filter((key) => known.has(key))).size;
}

function candidateWith(separator: Dialect['separator'], start: string, known: Set<string>) {
  const { lines } = splitLines(start, { separator, isPadded: false });
  const scores = lines.slice(0, SAMPLED_LINES).map(({ cells }) => knownAmong(cells, known));
  const score = Math.max(0, ...scores);
  return { separator, score, index: scores.indexOf(score), lines };
}

/**
 * The header is the line, and the separator the one, that yield the most known column names.
 * Counting separators would be misled by title rows and by decimal commas.
 */
export function findHeader(start: string, knownHeaders: readonly string[]): Header {
  if (start.trim() === '') throw new UnreadableFile(fileProblem('emptyFile'));

  const known = new Set(knownHeaders.map(wordKey));
  const { separator, score, index, lines } = SEPARATORS.map((each) =>
    candidateWith(each, `${start}\n`, known),
  ).reduce((best, next) => (next.score > best.score ? next : best));

  const line = lines[index];
  if (!line || score < MIN_KNOWN_HEADERS) throw new UnreadableFile(fileProblem('noHeader'));

  const width = filledWidth(line.cells);
  const isPadded = line.cells.slice(1, width).every((cell) => cell.startsWith(' '));
  const dialect = { separator, isPadded };
  const [header = line, ...sample] = splitLines(`${start}\n`, dialect).lines.slice(
    index,
    index + SAMPLED_LINES,
  );
  return { dialect, line: header, width, sample };
}
