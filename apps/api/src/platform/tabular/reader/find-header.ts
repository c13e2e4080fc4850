import { MAX_HEADER_ROW } from '@tajir/contracts';
import type { Line } from './csv-lines';
import { looksLikeDate } from './date-cell';
import { isBlank, wordKey } from './text-cell';

const MAX_HEADER_LENGTH = 100;
const MIN_KNOWN_HEADERS = 2;
/** A header may name a few columns by a year or a number. */
const MIN_LABEL_SHARE = 0.75;

/** How much a line looks like the header: the number of its column names, or 0. */
export type HeaderScore = (cells: string[]) => number;

export interface Header {
  line: Line;
  score: number;
  /** The number of columns, up to the last that has a name. */
  width: number;
  /** The lines that follow it, as far as the start of the file shows them. */
  sample: Line[];
}

/** The number of cells up to the last that holds something. */
export function filledWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

const isShort = (cell: string) => cell.trim().length <= MAX_HEADER_LENGTH;

export function byKnownNames(knownHeaders: readonly string[]): HeaderScore {
  const known = new Set(knownHeaders.map(wordKey));
  return (cells) => {
    const keys = cells.filter(isShort).map(wordKey);
    const count = new Set(keys.filter((key) => known.has(key))).size;
    return count >= MIN_KNOWN_HEADERS ? count : 0;
  };
}

/** For a layout that nobody knows: a header is a line of different words, without figures. */
export const byLabels: HeaderScore = (cells) => {
  const filled = cells.filter((cell) => !isBlank(cell));
  const labels = filled.filter(
    (cell) => isShort(cell) && /\p{L}/u.test(cell) && !looksLikeDate(cell),
  );
  return labels.length >= filled.length * MIN_LABEL_SHARE ? new Set(labels).size : 0;
};

/** The first line with the best score, among all at the start or in the row that was named. */
export function findHeader(
  lines: Line[],
  scoreOf: HeaderScore,
  givenRow: number | undefined,
): Header | undefined {
  const scores = lines
    .slice(0, MAX_HEADER_ROW)
    .map(({ number, cells }) => (number === (givenRow ?? number) ? scoreOf(cells) : 0));
  const score = Math.max(0, ...scores);
  const index = scores.indexOf(score);
  const [line, ...sample] = lines.slice(index, index + MAX_HEADER_ROW);
  return line && score > 0 ? { line, score, width: filledWidth(line.cells), sample } : undefined;
}
