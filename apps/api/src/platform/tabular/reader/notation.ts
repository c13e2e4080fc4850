import { Convention, type Doubt } from './convention';
import { DATE_ORDERS, readDateAs, type DateOrder } from './date-cell';
import { DECIMAL_MARKS, readDecimal, type DecimalMark } from './number-cell';
import type { Table, TableBatch, TableRow } from './open-table';
import { echo, UnreadableFile, type Problem, type ProblemCode } from './problems';

export interface Notation {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
}

export interface NotationClues extends Partial<Notation> {
  dateColumns: number[];
  amountColumns: number[];
  /** Whether a row's amounts agree with each other when they are read with this mark. */
  addsUp: (row: TableRow, mark: DecimalMark) => boolean;
}

/** `25.000` becomes `25` and `1.250` becomes `1.25`, which can be read in one way only. */
const withoutTrailingZeros = (decimal: string) => decimal.replace(/\.0*$|(\.\d*?)0+$/, '$1');

function doubtProblem(table: Table, code: ProblemCode, doubt: Doubt): Problem {
  const [first, second] = doubt.meanings;
  return {
    row: doubt.row,
    column: echo(table.headers[doubt.column] ?? ''),
    code,
    details: {
      value: echo(doubt.cell),
      first: withoutTrailingZeros(first),
      second: withoutTrailingZeros(second),
    },
  };
}

/**
 * A table's batches, each with the notation to read it in. When a batch leaves a date or an amount
 * in doubt, the whole file is searched for evidence first; if it has none, it is refused.
 */
export async function* withNotation(
  table: Table,
  clues: NotationClues,
): AsyncGenerator<TableBatch & { notation: Notation }> {
  const dates = new Convention<DateOrder>({
    choices: DATE_ORDERS,
    columns: clues.dateColumns,
    read: (cell, order) => readDateAs(cell, order)?.day,
    given: clues.dateOrder,
  });
  const amounts = new Convention<DecimalMark>({
    choices: DECIMAL_MARKS,
    columns: clues.amountColumns,
    read: readDecimal,
    given: clues.decimalMark,
    holds: clues.addsUp,
  });

  /** Returns whether all that has been seen can now be read. */
  function observe({ rows }: TableBatch): boolean {
    dates.observe(rows);
    amounts.observe(rows);
    return !dates.doubt && !amounts.doubt;
  }

  async function searchWholeFile(): Promise<void> {
    for await (const batch of table.batches()) if (observe(batch)) return;

    // Programs that write a decimal comma do not also put commas between cells.
    if (table.separator === ',' && amounts.doubt?.cell.includes(',')) amounts.settle('.');

    const problems = [
      dates.doubt && doubtProblem(table, 'ambiguousDate', dates.doubt),
      amounts.doubt && doubtProblem(table, 'ambiguousAmount', amounts.doubt),
    ].filter((problem) => problem !== undefined);
    if (problems.length > 0) throw new UnreadableFile(...problems);
  }

  for await (const batch of table.batches()) {
    if (!observe(batch)) await searchWholeFile();
    yield { ...batch, notation: { dateOrder: dates.choice, decimalMark: amounts.choice } };
  }
}
