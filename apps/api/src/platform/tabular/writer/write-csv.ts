import { BYTE_ORDER_MARK, csvLine } from '../csv-line';
import { guardFormula } from '../formula-guard';
import type { Cell, Sheet, SheetColumn } from './sheet';

export function csvText(cell: Cell): string {
  if (cell === null) return '';
  return cell.kind === 'text' ? guardFormula(cell.value) : cell.value;
}

export function csvHeader(columns: SheetColumn[]): string {
  return BYTE_ORDER_MARK + csvLine(columns.map(({ header }) => header));
}

export async function* writeCsv({ columns, batches }: Sheet): AsyncGenerator<string> {
  yield csvHeader(columns);
  for await (const rows of batches) {
    yield rows.map((row) => csvLine(row.map(csvText))).join('');
  }
}
