import { DATE_ORDERS } from '@tajir/contracts';
import { isSerialDate, readDateAs } from './date-cell';
import { plainDate } from './date-spellings';
import type { Notes } from './notes';
import type { Table, TableRow } from './open-table';
import { echo, type Problem } from './problems';
import { doubtProblem } from './questions';
import { MAX_VALUE_LENGTH } from './text-cell';

const ISO_DAY = /^\d{4}-(\d\d)-(\d\d)(?:$|[ T]\d\d:\d\d:)/;
const NUMERIC_DAY = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?!\d)/;
const NAMED_SHORT_YEAR = /^\d{1,2}[-/ ]\p{L}[\p{L} ]*[-/ ]\d\d(?![\d:])/u;
const WITHOUT_SECONDS = /[ T]\d{1,2}:\d\d(?![\d:])/;
const MONTHS = 12;

interface Sighting {
  row: number;
  column: number;
  cell: string;
}

/** What one column of a workbook holds: real dates, and text that Excel did not take for one. */
interface Mixture {
  swappable?: Sighting;
  hasLateDay?: boolean;
  hasRejectedText?: boolean;
}

const spanOf = (numbers: Set<number>) => Math.max(...numbers) - Math.min(...numbers);

/** Watches a file's dates for what spreadsheets do to them, which no single cell can show. */
export class DateHabits {
  readonly #table: Table;
  readonly #mixtures: Map<number, Mixture>;
  readonly #notes: Notes;
  /** Of dates like `14/03/25`, which could also start with their year. */
  #firstShortYear: Sighting | undefined;
  readonly #firstParts = new Set<number>();
  readonly #lastParts = new Set<number>();
  #isYearLast = false;

  constructor(table: Table, columns: number[], notes: Notes) {
    this.#table = table;
    this.#mixtures = new Map(columns.map((column) => [column, {}]));
    this.#notes = notes;
  }

  observe(rows: TableRow[]): void {
    for (const [column, mixture] of this.#mixtures) {
      for (const { number, cells } of rows) {
        this.#look({ row: number, column, cell: cells[column] ?? '' }, mixture);
      }
    }
  }

  /** Once the whole file has been seen. */
  problems(isOrderGiven: boolean): Problem[] {
    return [...(isOrderGiven ? [] : this.#shortYearProblems()), ...this.#swapProblems()];
  }

  #look(sighting: Sighting, mixture: Mixture): void {
    const { row, column, cell } = sighting;
    const [, month, day] = ISO_DAY.exec(cell) ?? [];
    if (day) {
      if (Number(day) > MONTHS) mixture.hasLateDay = true;
      else if (day !== month) mixture.swappable ??= sighting;
      return;
    }
    if (cell.length > MAX_VALUE_LENGTH) return;

    const value = plainDate(cell);
    const header = this.#table.headers[column] ?? '';
    const [, first = '', , second = '', last = ''] = NUMERIC_DAY.exec(value) ?? [];
    if (Math.max(Number(first), Number(second)) > MONTHS) mixture.hasRejectedText = true;
    // With its decimals, the example would be masked like a card number.
    if (isSerialDate(value)) this.#notes.add('serialDates', header, row, value.slice(0, 5));
    if (WITHOUT_SECONDS.test(value)) this.#notes.add('noSeconds', header, row, cell);
    if (last.length === 2 || NAMED_SHORT_YEAR.test(value)) {
      this.#notes.add('shortYears', header, row, cell);
    }
    if (last.length !== 2) return;

    this.#firstShortYear ??= sighting;
    this.#firstParts.add(Number(first));
    this.#lastParts.add(Number(last));
    this.#isYearLast ||= first.length === 1 || Number(second) > MONTHS;
  }

  /** The year is the part that hardly changes while the other runs through the days. */
  #shortYearProblems(): Problem[] {
    const sighting = this.#firstShortYear;
    if (!sighting || this.#isYearLast) return [];
    if (spanOf(this.#lastParts) <= 1 && spanOf(this.#firstParts) > 1) return [];

    const [first = '', second = ''] = DATE_ORDERS.map(
      (order) => readDateAs(sighting.cell, order)?.day,
    );
    if (first === '' && second === '') return [];
    return [doubtProblem(this.#table, 'shortYear', { ...sighting, meanings: [first, second] })];
  }

  /** Excel, expecting the other order, turns 01/03 into 3 January and leaves 14/03 as text. */
  #swapProblems(): Problem[] {
    if (this.#table.facts.format === 'csv') return [];
    return [...this.#mixtures.values()].flatMap(({ swappable, hasLateDay, hasRejectedText }) => {
      if (!swappable || hasLateDay || !hasRejectedText) return [];
      const column = echo(this.#table.headers[swappable.column] ?? '');
      const details = { value: echo(swappable.cell) };
      return [{ row: swappable.row, column, code: 'swappedDates', details }];
    });
  }
}
