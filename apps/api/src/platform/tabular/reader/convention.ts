import type { ReadingBasis } from '@tajir/contracts';
import type { TableRow } from './open-table';

/** What a cell would mean under one way of writing, or undefined if it would mean nothing. */
type Reading<Choice> = (cell: string, choice: Choice) => string | undefined;

export interface Doubt {
  row: number;
  column: number;
  cell: string;
  /** Its meaning under each of the two choices. */
  meanings: [string, string];
}

interface Question<Choice> {
  choices: readonly [Choice, Choice];
  columns: number[];
  read: Reading<Choice>;
  /** Cells that plainly mean the same either way. A file of these is never settled. */
  neutral: RegExp;
  /** The answer, where a person or a profile gives it. */
  given: Choice | undefined;
  /** A further test of a row whose cells could each be read both ways. */
  holds?: ((row: TableRow, choice: Choice) => boolean) | undefined;
}

/**
 * One of two ways of writing that holds for a whole file: its date order, or its decimal mark.
 * Each cell that can be read in only one way is a vote, and the first batch with a majority
 * settles it. Cells that disagree then fail to read, each as a problem of its own.
 */
export class Convention<Choice> {
  readonly #question: Question<Choice>;
  #settled: Choice | undefined;
  #basis: ReadingBasis;
  /** The first cell in doubt, for each mark that such cells are written with. */
  readonly #doubts = new Map<string | undefined, Doubt>();
  /** Votes for the first choice, less those for the second. */
  #lead = 0;

  constructor(question: Question<Choice>) {
    this.#question = question;
    this.#settled = question.given;
    this.#basis = question.given ? 'given' : 'notNeeded';
  }

  get basis(): ReadingBasis {
    return this.#basis;
  }

  /** Until it is settled or in doubt, every cell seen means the same under both choices. */
  get choice(): Choice {
    return this.#settled ?? this.#question.choices[0];
  }

  /** Cells that have two meanings, for as long as nothing settles which. */
  get doubts(): Doubt[] {
    return this.#settled === undefined ? [...this.#doubts.values()] : [];
  }

  get doubt(): Doubt | undefined {
    return this.doubts[0];
  }

  /** Settles a doubt for which the file has no evidence. */
  assume(choice: Choice): void {
    if (!this.doubt) return;
    this.#settled = choice;
    this.#basis = 'assumed';
  }

  observe(rows: TableRow[]): void {
    if (this.#settled !== undefined) return;
    let hasEvidence = false;
    for (const row of rows) hasEvidence = this.#weigh(row) || hasEvidence;

    if (!hasEvidence) return;

    const [first, second] = this.#question.choices;
    // A tie means that the file contradicts itself, which either choice will bring to light.
    this.#settled = this.#lead >= 0 ? first : second;
    this.#basis = 'proven';
  }

  #weigh(row: TableRow): boolean {
    const { choices, columns, read, neutral, holds } = this.#question;
    let hasVoted = false;
    let isDoubtful = false;

    for (const column of columns) {
      const cell = row.cells[column] ?? '';
      if (neutral.test(cell)) continue;
      const first = read(cell, choices[0]);
      const second = read(cell, choices[1]);
      if (first === second) continue;

      if (first === undefined || second === undefined) {
        this.#lead += first === undefined ? -1 : 1;
        hasVoted = true;
      } else {
        const mark = /\p{Nd}([.,،])/u.exec(cell)?.[1];
        if (!this.#doubts.has(mark)) {
          this.#doubts.set(mark, { row: row.number, column, cell, meanings: [first, second] });
        }
        isDoubtful = true;
      }
    }
    if (hasVoted || !isDoubtful || !holds) return hasVoted;

    const vote = Number(holds(row, choices[0])) - Number(holds(row, choices[1]));
    this.#lead += vote;
    return vote !== 0;
  }
}
