import type { DownloadedFile } from '@tajir/api-client';
import type { PageRequest } from '@tajir/auth-session';
import type { DateBasis, FieldFilter, ReportPage } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import type { FilterOption } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import type { ExportRequest } from '../export/export-menu';

/** Null where nobody said, and absent where the user may not see it. */
export type CellValue = string | number | null;

export type ReportRow<Key extends string> = { id: string } & Partial<Record<Key, CellValue>>;

/** Values that a report draws its own way, and not as their column's type would have it. */
export type ReportCells<Key extends string, Row> = Partial<Record<Key, (row: Row) => ReactNode>>;

/** What every report's own criteria have in common. */
export interface ReportCriteria {
  from?: Day;
  to?: Day;
  dateBasis?: DateBasis;
  search?: string;
  sort: string;
  filters?: Record<string, FieldFilter | undefined>;
}

/** The calls for one scope: a merchant, say, or one of its outlets. */
export interface ReportSource<Key extends string, Row, Criteria> {
  /** Tells this scope from any other. Any JSON value. */
  key: unknown;
  loadPage: (request: Criteria & PageRequest, signal: AbortSignal) => Promise<ReportPage<Row>>;
  download: (criteria: Criteria, request: ExportRequest<Key>) => Promise<DownloadedFile>;
}

/** A chip. Its `field` is the server's name for the filter, and the address's too. */
export type ReportFilter = { field: string; label: string } & (
  | { kind: 'choice'; options: readonly FilterOption[] }
  /** The usual values, and any other that a row on screen has: the processor names these freely. */
  | { kind: 'openChoice'; options: readonly FilterOption[] }
  /** A choice among the currencies that the merchant takes, or that the totals show. */
  | { kind: 'currency' }
  | { kind: 'text' }
  | { kind: 'amount'; hint?: string }
);

/** What a report says in its own words. */
export interface ReportTexts {
  search: string;
  nothingYet: string;
  nothingYetHint: string;
  /** Only for a list with a date filter. */
  noneInPeriod?: string;
  noMatches: string;
  /** Heads the message when the list cannot be loaded. */
  failed?: string;
}
