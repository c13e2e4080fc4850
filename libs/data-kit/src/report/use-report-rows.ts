import { usePagedList } from '@tajir/auth-session';
import type { ReportPage } from '@tajir/contracts';
import type { ReportSource } from './report-model';

/** Pages through a report. Finding nothing, it also learns whether the scope has any rows at all. */
export function useReportRows<Key extends string, Row, Criteria>(
  source: ReportSource<Key, Row, Criteria>,
  criteria: Criteria,
  everything: Criteria,
) {
  const { firstPage, ...list } = usePagedList<ReportPage<Row> & { isUnused?: boolean }>(
    [source.key, criteria],
    async (request, signal) => {
      const page = await source.loadPage({ ...criteria, ...request }, signal);
      if (page.data.length > 0) return page;
      const anyRow = await source.loadPage({ ...everything, limit: 1 }, signal);
      return { ...page, isUnused: anyRow.data.length === 0 };
    },
  );

  return {
    list,
    totals: firstPage?.totals,
    rowCount: firstPage?.totals?.reduce((count, { rows }) => count + rows, 0),
    isUnused: firstPage?.isUnused ?? false,
  };
}
