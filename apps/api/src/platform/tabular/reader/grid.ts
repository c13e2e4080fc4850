import type { ReadingNote, ReadingReport } from '@tajir/contracts';
import type { LineBatch } from './csv-lines';
import type { Header } from './find-header';

export type FileFacts = Omit<ReadingReport, 'dateOrder' | 'decimalMark' | 'headerRow' | 'notes'>;

/** A text file or a workbook, as lines of cells with a header among them. */
export interface Grid {
  facts: FileFacts;
  notes: ReadingNote[];
  header: Header;
  lines(): AsyncIterable<LineBatch>;
}
