import type { BillDocument, Labelled } from './bill-document';
import type { Letterhead } from './letterhead';
import type { PdfTable } from './table-document';

/** A month's statement as plain data for the worker. Every text is already translated. */
export interface StatementDocument extends Letterhead {
  kind: 'statement';
  title: string;
  status?: BillDocument['status'];
  merchantName: string;
  facts: Labelled[];
  /** From the opening to the closing balance. */
  sums: BillDocument['sums'];
  /** The second column takes the width that the others leave. */
  table: PdfTable;
  note: string;
}
