import type { ReactNode } from 'react';

export interface TableRow {
  id: string;
}

export interface DataColumn<Row> {
  /** For a sortable column, also the server's sort key. */
  key: string;
  header: string;
  cell: (row: Row) => ReactNode;
  /** `end` for numbers, so that their units line up. */
  align?: 'start' | 'end';
  /** The usual width in pixels. It keeps columns still while rows load; content may widen it. */
  width?: number;
  isSortable?: boolean;
}

export const PAGE_SIZES = [25, 50, 100] as const;
export type PageSize = (typeof PAGE_SIZES)[number];

/** Keyset paging: a page is reached only from its neighbours. */
export interface Paging {
  pageIndex: number;
  pageSize: PageSize;
  hasNext: boolean;
  toPrevious: () => void;
  toNext: () => void;
  setPageSize: (pageSize: PageSize) => void;
}

/** One page of a list that the server pages. */
export interface PagedRows<Row> {
  /** Empty while loading and after a failure. */
  rows: Row[];
  isLoading: boolean;
  errorMessage?: string;
  reload: () => void;
  paging: Paging;
}
