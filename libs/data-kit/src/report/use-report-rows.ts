import { ApiError } from '@tajir/api-client';
import { usePagedList } from '@tajir/auth-session';
import type { ReportPage } from '@tajir/contracts';
import type { ReportSource } from './report-model';

/**
 * The server answers a filter on an unknown code, such as a mistyped terminal ID, with "not found".
 * To the user that is no match. Were the scope itself unknown, the call that follows would say so.
 */
function asNoMatches(error: unknown): ReportPage<never> {
  if (error instanceof ApiError && error.code === 'NOT_FOUND')
    return { data: [], nextCursor: null };
  throw error;
}

/** Pages through a report. Finding nothing, it also learns whether the scope has any rows at all. */
export function useReportRows<Key extends string, Row, Criteria>(
  source: ReportSource<Key, Row, Criteria>,
  criteria: Criteria,
  everything: Criteria,
) {
  const { firstPage, ...list } = usePagedList<ReportPage<Row> & { isUnused?: boolean }>(
    [source.key, criteria],
    async (request, signal) => {
      const page = await source.loadPage({ ...criteria, ...request }, signal).catch(asNoMatches);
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
