import { useState } from 'react';
import type { PageSize, Paging } from '../table/table-model';

/** Pages through so many rows, as the server would. */
export function useSamplePaging(rowCount: number, firstPageIndex = 0) {
  const [pageIndex, setPageIndex] = useState(firstPageIndex);
  const [pageSize, setPageSize] = useState<PageSize>(25);
  const start = pageIndex * pageSize;
  const end = Math.min(start + pageSize, rowCount);

  const paging: Paging = {
    pageIndex,
    pageSize,
    hasNext: end < rowCount,
    toPrevious: () => setPageIndex(pageIndex - 1),
    toNext: () => setPageIndex(pageIndex + 1),
    setPageSize: (size) => {
      setPageSize(size);
      setPageIndex(0);
    },
  };
  return { paging, start, end };
}
