import { DATE_ORDERS, DECIMAL_MARKS, type ReadingQuestion } from '@tajir/contracts';
import type { Doubt } from './convention';
import type { Table } from './open-table';
import { echo, type Problem } from './problems';

const ASKED = {
  ambiguousDate: { answer: 'dateOrder', values: DATE_ORDERS },
  shortYear: { answer: 'dateOrder', values: DATE_ORDERS },
  ambiguousAmount: { answer: 'decimalMark', values: DECIMAL_MARKS },
} as const;

/** `25.000` becomes `25` and `1.250` becomes `1.25`, which can be read in one way only. */
const withoutTrailingZeros = (decimal: string) => decimal.replace(/\.0*$|(\.\d*?)0+$/, '$1');

export function doubtProblem(table: Table, code: keyof typeof ASKED, doubt: Doubt): Problem {
  const { answer, values } = ASKED[code];
  const meanings = doubt.meanings.map(withoutTrailingZeros);
  const [first = '', second = ''] = meanings;
  const place = { row: doubt.row, column: echo(table.headers[doubt.column] ?? '') };
  const cell = echo(doubt.cell);
  const choices = values
    .map((value, index) => ({ value, meaning: meanings[index] ?? '' }))
    .filter(({ meaning }) => meaning !== '');

  return {
    ...place,
    code,
    details: { value: cell, first, second },
    question: { ...place, answer, cell, choices },
  };
}

/** What must be answered before the file can be read again. */
export function questionsOf(problems: Problem[]): ReadingQuestion[] {
  return problems.flatMap(({ question }) => question ?? []);
}
