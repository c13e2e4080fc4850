import type { CurrencyTotal, DateBasis, FieldFilter, ReportDefinition } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Snapshot } from '../../../platform/database/snapshot';
import type { PdfDocument } from '../../../platform/pdf/render-pdf';
import type { DataScope } from '../../merchants';
import type { StoredRows } from './stored-sheet';

/** A record as the API gives it, by column key. */
export type ReportRow = Record<string, string | null>;

export interface ReportCriteria {
  from?: string;
  to?: string;
  dateBasis?: DateBasis;
  search?: string;
  filters?: Record<string, FieldFilter | undefined>;
}

/** All that a report has to supply to be exported in every format. */
export interface ReportSource {
  definition: ReportDefinition;
  scope: DataScope;
  criteria: ReportCriteria;
  /** Only a money report has totals. */
  readSummary(snapshot: Snapshot): Promise<{ rows: number; totals?: CurrencyTotal[] }>;
  readRows(snapshot: Snapshot): AsyncIterable<ReportRow[]>;
  /** The same rows, by a faster way. */
  stored?: StoredRows;
  /** The file's name without its extension, if not the usual one. */
  name?: string;
  /** A document of its own, in place of the usual table. */
  print?: (snapshot: Snapshot, language: Language) => Promise<PdfDocument>;
}
