import { CopyReader } from '../../database/copy-text';
import type { Cell, Sheet, SheetColumn } from './sheet';

export interface CopiedColumn extends SheetColumn {
  cellOf: (field: string, currency: string) => Cell;
  /** For an amount, which of the row's currencies it is in. */
  currencyIndex: number;
  /** Its cell's value is the field's own text. */
  isAsStored: boolean;
}

/** A table whose rows come from COPY: the currencies of their amounts, then a field for each column. */
export interface CopiedSheet extends Omit<Sheet, 'columns' | 'batches'> {
  currencyCount: number;
  columns: CopiedColumn[];
  blocks: AsyncIterable<Buffer>;
}

export function readCurrencies(reader: CopyReader, { currencyCount }: CopiedSheet): string[] {
  const currencies: string[] = [];
  while (currencies.length < currencyCount) currencies.push(reader.read() ?? '');
  return currencies;
}

export function toSheet(sheet: CopiedSheet): Sheet {
  function readRow(reader: CopyReader): Cell[] {
    const currencies = readCurrencies(reader, sheet);
    return sheet.columns.map(({ cellOf, currencyIndex }) => {
      const field = reader.read();
      return field === null ? null : cellOf(field, currencies[currencyIndex] ?? '');
    });
  }

  async function* batches() {
    for await (const block of sheet.blocks) {
      const reader = new CopyReader(block);
      const rows: Cell[][] = [];
      while (reader.hasMore()) rows.push(readRow(reader));
      yield rows;
    }
  }
  return { ...sheet, batches: batches() };
}
