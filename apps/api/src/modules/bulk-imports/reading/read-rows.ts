import type { BulkSettings, DecimalMark, Institution } from '@tajir/contracts';
import { withNotation } from '../../../platform/tabular/reader/notation';
import type { Table } from '../../../platform/tabular/reader/open-table';
import {
  fileProblem,
  UnreadableFile,
  type Problem,
} from '../../../platform/tabular/reader/problems';
import type { BulkKind, Field } from '../kinds/bulk-kind';
import { keepingNamedRows } from './named-rows';
import { isFigure, rowReader } from './row-reader';

/** Reads every row, or throws `UnreadableFile`: at once, when there are too many. */
export async function readRows(
  kind: BulkKind,
  table: Table,
  settings: BulkSettings,
  institution: Institution,
) {
  const { columns, read } = rowReader(kind, table, settings, institution);
  const indexesOf = (isWanted: (field: Field) => boolean) =>
    columns.filter(({ field }) => isWanted(field)).map(({ index }) => index);

  async function readAll(decimalMark?: DecimalMark) {
    const notated = withNotation(keepingNamedRows(table, columns), {
      dateColumns: indexesOf(({ type }) => type === 'day'),
      amountColumns: indexesOf(isFigure),
      isTypedByHand: true,
      decimalMark,
    });
    const rows: ReturnType<typeof read>[] = [];
    const brokenRows: Problem[] = [];
    for await (const { problems, notation, ...batch } of notated) {
      if (rows.length + brokenRows.length + batch.rows.length + problems.length > kind.maxRows) {
        throw new UnreadableFile(fileProblem('tooManyRows', { limit: kind.maxRows }));
      }
      brokenRows.push(...problems);
      rows.push(...batch.rows.map((row) => read(row, notation)));
    }
    if (rows.length + brokenRows.length === 0) throw new UnreadableFile(fileProblem('noRows'));
    return { columns, rows, brokenRows, report: notated.report() };
  }

  try {
    return await readAll();
  } catch (error) {
    if (!(error instanceof UnreadableFile) || error.problems[0]?.code !== 'ambiguousAmount') {
      throw error;
    }
    // An export writes 500 dinars as 500.000. Each row keeps its doubt, which is put to the user
    // unless the row turns out to be a stored record, unchanged.
    const reading = await readAll('.');
    reading.report.decimalMark.basis = 'assumed';
    return reading;
  }
}

export type Reading = Awaited<ReturnType<typeof readRows>>;
