import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  type DateOrder,
  type DecimalMark,
  type ReadingReport,
} from '@tajir/contracts';
import { Convention } from './convention';
import { readDateAs } from './date-cell';
import { DateHabits } from './date-habits';
import { Notes } from './notes';
import { readDecimal } from './number-cell';
import type { Table, TableBatch, TableRow } from './open-table';
import { UnreadableFile } from './problems';
import { doubtProblem } from './questions';
import { isBlank } from './text-cell';

export interface Notation {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
}

/** A date order or decimal mark here is a profile's. The table's answers go before it. */
export interface NotationClues extends Partial<Notation> {
  dateColumns: number[];
  amountColumns: number[];
  /** Whether a row's amounts agree with each other when they are read with this mark. */
  addsUp?: (row: TableRow, mark: DecimalMark) => boolean;
  /** People who type `25,000` mean thousands, whatever separator their spreadsheet saves with. */
  isTypedByHand?: boolean;
}

export interface NotatedTable extends AsyncIterable<TableBatch & { notation: Notation }> {
  /** How the rows so far were understood. It is complete after the last batch. */
  report(): ReadingReport;
}

/**
 * A table's batches, each with the notation to read it in. When a batch leaves a date or an amount
 * in doubt, the whole file is searched for evidence first; if it has none, `UnreadableFile` asks.
 * It may also do so after the last batch, so nothing that was read is final before the loop ends.
 */
export function withNotation(table: Table, clues: NotationClues): NotatedTable {
  const notes = new Notes();
  const habits = new DateHabits(table, clues.dateColumns, notes);
  const dates = new Convention<DateOrder>({
    choices: DATE_ORDERS,
    columns: clues.dateColumns,
    read: (cell, order) => readDateAs(cell, order)?.day,
    neutral: /^$|^\d{4}-\d\d-\d\d/,
    given: table.answers.dateOrder ?? clues.dateOrder,
  });
  const amounts = new Convention<DecimalMark>({
    choices: DECIMAL_MARKS,
    columns: clues.amountColumns,
    read: readDecimal,
    neutral: /^-?\d*$/,
    given: table.answers.decimalMark ?? clues.decimalMark,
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
    const groupsWithCommas = clues.isTypedByHand || table.facts.separator === ',';
    if (groupsWithCommas && amounts.doubts.every(({ cell }) => /[,،]/.test(cell))) {
      amounts.assume('.');
    }

    const problems = [
      dates.doubt && doubtProblem(table, 'ambiguousDate', dates.doubt),
      amounts.doubt && doubtProblem(table, 'ambiguousAmount', amounts.doubt),
    ].filter((problem) => problem !== undefined);
    if (problems.length > 0) throw new UnreadableFile(...problems);
  }

  return {
    async *[Symbol.asyncIterator]() {
      for await (const batch of table.batches()) {
        if (!observe(batch)) await searchWholeFile();
        habits.observe(batch.rows);
        for (const { number, cells } of batch.skipped) {
          notes.add(
            'skippedRows',
            null,
            number,
            cells.filter((cell) => !isBlank(cell)).join(' | '),
          );
        }
        yield { ...batch, notation: { dateOrder: dates.choice, decimalMark: amounts.choice } };
      }
      const problems = habits.problems(dates.basis === 'given');
      if (problems.length > 0) throw new UnreadableFile(...problems);
    },

    report: () => ({
      ...table.facts,
      headerRow: table.headerRow,
      dateOrder: { value: dates.choice, basis: dates.basis },
      decimalMark: { value: amounts.choice, basis: amounts.basis },
      notes: [...table.notes, ...notes.all()],
    }),
  };
}
