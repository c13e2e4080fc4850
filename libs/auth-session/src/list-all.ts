import { LIMITS, type Page } from '@tajir/contracts';

type PageLoader<Row> = (page: { limit: number; cursor: string | null }) => Promise<Page<Row>>;

/** Every row of a directory that a selector offers whole. Never for a list that grows daily. */
export async function listAll<Row>(loadPage: PageLoader<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  let cursor: string | null = null;
  do {
    const page: Page<Row> = await loadPage({ limit: LIMITS.pageRows, cursor });
    rows.push(...page.data);
    cursor = page.nextCursor;
  } while (cursor !== null);
  return rows;
}
