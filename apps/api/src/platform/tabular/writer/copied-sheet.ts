import { CopiedRow } from '../../database/copy-text';
import type { Cell, Sheet, SheetColumn } from './sheet';

export interface CopiedColumn extends SheetColumn {
  cellOf: (row: CopiedRow) => Cell;
  /** Its cell's value is the field's own text. */
  isAsStored: boolean;
}

/** A table whose rows come from COPY, with a field for each column. */
export interface CopiedSheet extends Omit<Sheet, 'columns' | 'batches'> {
  columns: CopiedColumn[];
  blocks: AsyncIterable<Buffer>;
}

export function toSheet({ blocks, ...sheet }: CopiedSheet): Sheet {
  async function* batches() {
    for await (const block of blocks) {
      const rows: Cell[][] = [];
      for (const row = new CopiedRow(block); row.next(); ) {
        rows.push(sheet.columns.map(({ cellOf }) => cellOf(row)));
      }
      yield rows;
    }
  }
  return { ...sheet, batches: batches() };
}
