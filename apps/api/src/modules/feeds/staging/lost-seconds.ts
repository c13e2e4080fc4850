import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { KEPT_PROBLEMS, rowProblem, type Problem } from '../../../platform/tabular/reader/problems';
import { comparedRows, type StagedFeed } from './compared-rows';

const NO_SECONDS = JSON.stringify({ notes: [{ code: 'noSeconds' }] });

/**
 * Excel drops the seconds when it saves a CSV file, and a derived key depends on them. So where
 * this file or an earlier one had no seconds, a row that seems new is looked for by its minute.
 */
export async function lostSecondsProblems(trx: Db, staged: StagedFeed): Promise<Problem[]> {
  const { feed, institutionId, importId } = staged;
  const [store] = feed.stores;
  if (!store?.copied.includes('occurred_at')) return [];

  const { rows: imports } = await sql<{ id: string }>`
    SELECT id FROM imports
    WHERE institution_id = ${institutionId} AND (id = ${importId} OR status = 'COMMITTED')
      AND kind = ${feed.kind} AND reading @> ${NO_SECONDS}::jsonb`.execute(trx);
  if (imports.length === 0) return [];

  const ids = imports.map(({ id }) => id);
  const hasSameIdentity = store.copied.includes('rrn')
    ? sql`coalesce(ltrim(stored.rrn, '0'), '') = coalesce(ltrim(s.rrn, '0'), '')`
    : sql`stored.wallet_id IN (SELECT id FROM wallets WHERE code = s.wallet_code)`;

  const { rows } = await sql<{ file_row: number }>`
    SELECT DISTINCT file_row FROM ${comparedRows(staged)} s
    JOIN ${sql.table(store.table)} stored
      ON (stored.merchant_id, stored.type, stored.currency, stored.amount_minor)
        = (s.merchant_id, s.type, s.currency, s.amount_minor)
    WHERE standing = 'new' AND is_derived
      AND stored.occurred_at >= date_trunc('minute', s.occurred_at)
      AND stored.occurred_at < date_trunc('minute', s.occurred_at) + interval '1 minute'
      AND stored.occurred_at <> s.occurred_at
      AND ${hasSameIdentity}
      AND (${ids.includes(importId)} OR stored.import_id = ANY(${ids}::uuid[]))
    ORDER BY file_row LIMIT ${KEPT_PROBLEMS}`.execute(trx);
  return rows.map(({ file_row }) => rowProblem(file_row, 'lostSeconds'));
}
