import { BYTE_ORDER_MARK, csvLine } from '../csv-line';
import { guardFormula } from '../formula-guard';
import type { Cell, Sheet } from './sheet';

export function csvText(cell: Cell): string {
  if (cell === null) return '';
  return cell.kind === 'text' ? guardFormula(cell.value) : cell.value;
}

export async function* writeCsv({ columns, batches }: Sheet): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvLine(columns.map(({ header }) => header));
  for await (const rows of batches) {
    yield rows.map((row) => csvLine(row.map(csvText))).join('');
  }
}
