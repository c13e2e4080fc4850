import type { Page } from '@tajir/contracts';
import type { PagedRows } from '@tajir/ui-kit';
import { useState } from 'react';
import { useListPreferences } from './list-preferences';
import { useQuery } from './use-query';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface PagedList<Loaded extends Page<unknown>> extends PagedRows<Loaded['data'][number]> {
  /** Stays while later pages are shown, since it alone carries the totals. */
  firstPage?: Loaded;
}

/** The way from a list's first page to the one on screen. */
interface Trail<Loaded> {
  listKey: string;
  cursors: string[];
  firstPage?: Loaded;
}

const NO_ROWS: never[] = [];

/** Pages through a keyset list. A new `key` (as for `useQuery`) starts again from the first page. */
export function usePagedList<Loaded extends Page<unknown>>(
  key: unknown,
  loadPage: (page: PageRequest, signal: AbortSignal) => Promise<Loaded>,
): PagedList<Loaded> {
  const pageSize = useListPreferences((state) => state.pageSize);
  const setPageSize = useListPreferences((state) => state.setPageSize);

  const listKey = JSON.stringify([key, pageSize]);
  const [lastTrail, setTrail] = useState<Trail<Loaded>>({ listKey, cursors: [] });
  const trail: Trail<Loaded> = lastTrail.listKey === listKey ? lastTrail : { listKey, cursors: [] };
  if (trail !== lastTrail) setTrail(trail);

  const cursor = trail.cursors.at(-1);
  const { data: page, ...query } = useQuery([listKey, cursor], (signal) =>
    loadPage({ limit: pageSize, cursor }, signal),
  );
  const firstPage = (cursor === undefined ? page : undefined) ?? trail.firstPage;
  const nextCursor = page?.nextCursor;

  return {
    ...query,
    rows: page?.data ?? NO_ROWS,
    firstPage,
    paging: {
      pageIndex: trail.cursors.length,
      pageSize,
      setPageSize,
      hasNext: Boolean(nextCursor),
      toPrevious: () => setTrail({ ...trail, cursors: trail.cursors.slice(0, -1) }),
      toNext: () => {
        if (nextCursor) setTrail({ listKey, cursors: [...trail.cursors, nextCursor], firstPage });
      },
    },
  };
}
