import { shareOfType } from '../../../platform/tabular/mapping/value-shapes';
import type { Table } from '../../../platform/tabular/reader/open-table';
import { cleanValue, wordKey } from '../../../platform/tabular/reader/text-cell';

export const TIME_HEADERS = ['Transaction Time', 'Time', 'وقت العملية', 'الوقت', 'الساعة'];

/** A workbook's bare day may come with a time of midnight. */
const TIME_OF_DAY = /\d:\d/;
const MIDNIGHT = / 00?:00(?::00)?$/;

/** The column that gives the times of a column of bare days, if there is one. */
export function timeColumnFor({ headers, sample }: Table, dateColumn: number): number[] {
  const cellsOf = (column: number) => sample.map(({ cells }) => cleanValue(cells[column] ?? ''));
  if (cellsOf(dateColumn).some((cell) => TIME_OF_DAY.test(cell.replace(MIDNIGHT, '')))) return [];

  const keys = headers.map(wordKey);
  return TIME_HEADERS.map((header) => keys.indexOf(wordKey(header)))
    .filter((column) => shareOfType(cellsOf(column), 'time'))
    .slice(0, 1);
}
