import { shareOfType } from '../../../platform/tabular/mapping/value-shapes';
import type { Table, TableRow } from '../../../platform/tabular/reader/open-table';
import { cleanValue } from '../../../platform/tabular/reader/text-cell';
import type { Field } from '../kinds/bulk-kind';

/** Longer than the count of rows that a line of totals may have in the same column. */
const IDENTIFIER = /^(?=.*\d)\S{4,}$/;

function namesRecord({ type, isRequired }: Field, cell: string): boolean {
  if (type === 'phone' || type === 'email') return shareOfType([cell], type) === 1;
  return type === 'code' && isRequired === true && IDENTIFIER.test(cleanValue(cell));
}

/**
 * The reader passes over lines that start like a total or a note. One that has a phone, an email
 * or a SKU is a record all the same, as "Total Quartz" is an engine oil.
 */
export function keepingNamedRows(table: Table, columns: { field: Field; index: number }[]): Table {
  const isRecord = ({ number, cells }: TableRow) =>
    number > table.headerRow &&
    cells.length >= table.headers.length &&
    columns.some(({ field, index }) => namesRecord(field, cells[index] ?? ''));

  return {
    ...table,
    async *batches() {
      for await (const { rows, skipped, ...batch } of table.batches()) {
        yield {
          ...batch,
          rows: [...rows, ...skipped.filter(isRecord)].sort((a, b) => a.number - b.number),
          skipped: skipped.filter((row) => !isRecord(row)),
        };
      }
    },
  };
}
