import { CopyReader } from '../../database/copy-text';
import { LINE_END } from '../csv-line';
import { readCurrencies, type CopiedColumn, type CopiedSheet } from './copied-sheet';
import { CsvBytes } from './csv-bytes';
import { csvField, csvHeader } from './write-csv';

/** Writes a column's fields by the usual rules. Many are the same as the one above, such as a type. */
class ColumnWriter {
  readonly column: CopiedColumn;
  #last = { field: '', currency: '', text: '' };

  constructor(column: CopiedColumn) {
    this.column = column;
  }

  textOf(field: string | null, currencies: string[]): string {
    if (!field) return '';
    const { cellOf, currencyIndex } = this.column;
    const currency = currencyIndex < 0 ? '' : (currencies[currencyIndex] ?? '');
    if (field !== this.#last.field || currency !== this.#last.currency) {
      this.#last = { field, currency, text: csvField(cellOf(field, currency)) };
    }
    return this.#last.text;
  }
}

function addRow(csv: CsvBytes, reader: CopyReader, sheet: CopiedSheet, writers: ColumnWriter[]) {
  const currencies = readCurrencies(reader, sheet);
  for (const writer of writers) {
    if (writer !== writers[0]) csv.addComma();
    if (writer.column.isAsStored && csv.addFieldIfPlain()) continue;
    csv.addText(writer.textOf(reader.read(), currencies));
  }
  csv.addText(LINE_END);
}

/** The same file as `writeCsv` gives, in which plain fields go from COPY's bytes to the CSV's. */
export async function* writeCopiedCsv(sheet: CopiedSheet): AsyncGenerator<Buffer | string> {
  const writers = sheet.columns.map((column) => new ColumnWriter(column));
  yield csvHeader(sheet.columns);
  for await (const block of sheet.blocks) {
    const reader = new CopyReader(block);
    const csv = new CsvBytes(reader);
    while (reader.hasMore()) addRow(csv, reader, sheet, writers);
    yield csv.take();
  }
}
