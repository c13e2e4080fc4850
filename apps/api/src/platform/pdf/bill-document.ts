import type { PdfTable } from './table-document';

export interface Labelled {
  label: string;
  value: string;
}

export interface Party {
  heading: string;
  name: string;
  lines: string[];
}

export type BillTone = 'good' | 'waiting' | 'ended';

/** An invoice or a receipt as plain data for the worker. Every text is already translated. */
export interface BillDocument {
  kind: 'bill';
  title: string;
  status: { label: string; tone: BillTone };
  issuer: { name: string; colour: string; logo: string | null };
  isRightToLeft: boolean;
  facts: Labelled[];
  parties: Party[];
  /** The sum that matters, set large, and beside it a QR code if there is an address to pay at. */
  headline: Labelled & { text?: string; url?: string };
  /** The first column takes the width that the others leave. */
  table: PdfTable;
  sums: (Labelled & { isStrong?: boolean })[];
  /** Paragraphs under headings, which may hold line breaks. */
  notes: Labelled[];
  footer: string;
}
