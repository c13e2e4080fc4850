import type { ReadingQuestion } from '@tajir/contracts';
import { maskCardNumbersIn } from '@tajir/domain';
import type { Messages } from '@tajir/locales';

export type ProblemCode = keyof Messages['importProblems'];

/** What a problem's text mentions. Kept apart from it, so each reader gets their own language. */
export type ProblemDetails = Record<string, string | number>;

export interface Problem {
  /** As a spreadsheet numbers it; null where the file as a whole is at fault. */
  row: number | null;
  /** The file's own header. */
  column: string | null;
  code: ProblemCode;
  details: ProblemDetails;
  /** Where an answer would remove the problem. */
  question?: ReadingQuestion;
}

/** So many can be downloaded, and the first of them are shown. */
export const KEPT_PROBLEMS = 5000;
const SHOWN_PROBLEMS = 100;

const MAX_ECHO_LENGTH = 64;

/** Why a cell has no value. It is returned, not thrown, so that a row can show all its faults. */
export class Fault {
  constructor(
    readonly code: ProblemCode,
    readonly details: ProblemDetails = {},
  ) {}
}

/** A file's own text, made safe to store and show. Any cell may hold a card number by mistake. */
export function echo(text: string): string {
  const masked = maskCardNumbersIn(text.normalize('NFKC').replace(/[\s\p{C}]+/gu, ' ')).trim();
  const characters = Array.from(masked);
  if (characters.length <= MAX_ECHO_LENGTH) return masked;
  return `${characters.slice(0, MAX_ECHO_LENGTH).join('')}…`;
}

export function fileProblem(code: ProblemCode, details: ProblemDetails = {}): Problem {
  return { row: null, column: null, code, details };
}

export function rowProblem(row: number, code: ProblemCode, details: ProblemDetails = {}): Problem {
  return { row, column: null, code, details };
}

/** Ends the reading, where going on could only report the same fault again. */
export class UnreadableFile extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super('The file cannot be read.');
    this.problems = problems;
  }
}

/** Counts every problem, and keeps those of the first rows. */
export class ProblemList {
  count = 0;
  #kept: Problem[] = [];

  static of(problem: Problem): ProblemList {
    const list = new ProblemList();
    list.add(problem);
    return list;
  }

  add(problem: Problem): void {
    this.count += 1;
    this.#kept.push(problem);
    if (this.#kept.length > 2 * KEPT_PROBLEMS) this.#kept = this.kept();
  }

  first(): Problem[] {
    return this.kept().slice(0, SHOWN_PROBLEMS);
  }

  kept(): Problem[] {
    return this.#kept.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)).slice(0, KEPT_PROBLEMS);
  }
}
