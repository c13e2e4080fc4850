export interface PdfColumn {
  header: string;
  /** Amounts and counts line up on their last digit. */
  isNumeric?: boolean;
}

export interface PdfTable {
  columns: PdfColumn[];
  rows: string[][];
}

/** A report as plain data, ready to be handed to the worker. Every text is already translated. */
export interface TableDocument {
  kind: 'table';
  title: string;
  /** The institution, named at the top of the first page and at the foot of each. */
  issuer: string;
  colour: string | null;
  /** A `data:` address. */
  logo: string | null;
  isRightToLeft: boolean;
  /** What the report covers: merchant, period, filters. */
  facts: { label: string; value: string }[];
  totals?: PdfTable;
  table: PdfTable;
}
