import { BYTE_ORDER_MARK, csvCell, csvLine, LINE_END } from '../csv-line';
import { guardFormula } from '../formula-guard';
import type { Cell, Sheet, SheetColumn } from './sheet';

/** Only text can hold a formula, or need quotes. */
export function csvField(cell: Cell): string {
  if (cell === null) return '';
  return cell.kind === 'text' ? csvCell(guardFormula(cell.value)) : cell.value;
}

export function csvRow(cells: Cell[]): string {
  return cells.map(csvField).join(',') + LINE_END;
}

export function csvHeader(columns: SheetColumn[]): string {
  return BYTE_ORDER_MARK + csvLine(columns.map(({ header }) => header));
}

export async function* writeCsv({ columns, batches }: Sheet): AsyncGenerator<string> {
  yield csvHeader(columns);
  for await (const rows of batches) {
    yield rows.map(csvRow).join('');
  }
}
