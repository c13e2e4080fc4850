import type { FileFormat } from '@tajir/contracts';
import { foldForSearch } from '@tajir/domain';
import { SEPARATORS, type Line } from './csv-lines';
import { looksLikeDate } from './date-cell';
import { filledWidth, type Header } from './find-header';
import { Fault } from './problems';
import { cleanValue, isBlank, wordKey } from './text-cell';

const TOTAL_LABEL = labelPattern([
  '(?:grand |sub ?-?)?totals?',
  'sum',
  '(?:ال)?مجموع',
  '(?:ال)?اجمالي',
  foldForSearch('کۆی گشتی'),
]);
const NOTE_LABEL = labelPattern([
  'end of',
  '(?:report )?(?:generated|printed|exported)',
  'page',
  '(?:record|row) count',
  'نهايه',
  'صفحه',
]);
const RULE = /^[-=_*`~ ]{3,}$/;
const FIGURE_OR_CURRENCY = /^(?:[A-Z]{3}|\P{L}+)$/u;

/** Matches text, folded for search, that starts with one of these labels as whole words. */
function labelPattern(labels: string[]): RegExp {
  return new RegExp(`^[^\\p{L}\\d]*(?:${labels.join('|')})(?!\\p{L})`, 'u');
}

function commonestLength(lines: Line[], atLeast: number): number | undefined {
  const lengths = lines.map(({ cells }) => cells.length).filter((length) => length >= atLeast);
  const countOf = (length: number) => lengths.filter((each) => each === length).length;
  return [...new Set(lengths)].sort((a, b) => countOf(b) - countOf(a))[0];
}

/**
 * Tells data rows from the titles, notes and totals around them. A line is passed over only when
 * it cannot be what is left of a data row; in doubt, it is a fault.
 */
export class LineSorter {
  readonly #header: Header;
  readonly #format: FileFormat;
  readonly #headerKeys: string[];
  /** Some programs end each data row with a separator, but not the header. */
  readonly #usualLength: number | undefined;
  readonly #sampleRows: string[][];
  /** A date where the first row has one marks a data row, which spares it the slower tests. */
  readonly #dateColumns: number[];

  constructor(header: Header, format: FileFormat) {
    this.#header = header;
    this.#format = format;
    this.#headerKeys = header.line.cells.slice(0, header.width).map(wordKey);
    this.#usualLength = commonestLength(header.sample, header.width);
    this.#sampleRows = header.sample
      .map(({ cells }) => cells.map(cleanValue))
      .filter((values) => this.#isDataLike(values));
    this.#dateColumns = (this.#sampleRows[0] ?? []).flatMap((value, column) =>
      looksLikeDate(value) ? [column] : [],
    );
  }

  sort({ number, cells, hasBrokenQuotes }: Line): 'data' | 'other' | Fault {
    const { line: header, width } = this.#header;
    if (hasBrokenQuotes) return new Fault('brokenQuotes');
    if (number < header.number) {
      const values = cells.map(cleanValue);
      const isCaptioned = values.some((value) => value.endsWith(':'));
      const isRow = !isCaptioned && this.#isDated(cells) && this.#isDataLike(values);
      return isRow ? new Fault('rowAboveHeader') : 'other';
    }

    const fits = this.#fits(cells);
    if (fits && this.#isDated(cells)) return 'data';
    if (this.#isAside(cells)) return 'other';
    if (fits) return 'data';
    if (this.#format !== 'csv') return new Fault('cellWithoutHeader');
    return new Fault(cells.length < width ? 'tooFewCells' : 'tooManyCells', {
      found: cells.length,
      expected: width,
    });
  }

  #fits(cells: string[]): boolean {
    const { line: header, width } = this.#header;
    if (cells.length === width) return true;
    const isUsual = cells.length === header.cells.length || cells.length === this.#usualLength;
    return isUsual && filledWidth(cells) <= width;
  }

  #isDated(cells: string[]): boolean {
    return this.#dateColumns.some((column) => looksLikeDate(cells[column] ?? ''));
  }

  #isDataLike(values: string[]): boolean {
    const filled = values.filter((value) => value !== '');
    return filled.length > Math.max(this.#header.width / 3, 2) && filled.some(looksLikeDate);
  }

  #isAside(cells: string[]): boolean {
    const column = cells.findIndex((cell) => !isBlank(cell));
    const [label, ...others] = cells.map(cleanValue).filter((value) => value !== '');
    if (label === undefined) return true;
    if (this.#headerKeys.every((key, index) => key === wordKey(cells[index] ?? ''))) return true;

    const dataValues = this.#sampleRows.map((values) => values[column] ?? '');
    // A merchant may well be called Total.
    if (dataValues.some((value) => value.startsWith(label))) return false;

    const folded = foldForSearch(label);
    if (TOTAL_LABEL.test(folded)) {
      return others.every((value) => FIGURE_OR_CURRENCY.test(value) && !looksLikeDate(value));
    }
    if (NOTE_LABEL.test(folded)) return others.length <= 2;
    if (RULE.test(label)) return others.every((value) => RULE.test(value));

    const isSentence =
      others.length === 0 &&
      /^\D.*\p{L} +\p{L}/u.test(label) &&
      SEPARATORS.every((separator) => (cells[column] ?? '').split(separator).length <= 2);
    return isSentence && dataValues.every((value) => !value.includes(' '));
  }
}
