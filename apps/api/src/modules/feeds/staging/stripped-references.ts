import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { KEPT_PROBLEMS, rowProblem, type Problem } from '../../../platform/tabular/reader/problems';
import { keyOf, type StagedFeed } from './compared-rows';

/** A spreadsheet keeps no more digits than this. */
const LONGEST_NUMBER = 15;
/** Each row is looked up once for every width, and files overlap at their ends. */
const ROWS_AT_EACH_END = 500;

const SPELLING = sql`lpad(ltrim(s.reference, '0'), width, '0')`;

/**
 * Saved by a spreadsheet, the reference `0042` becomes the new key `42`, and its money would count
 * twice. Finds rows that are stored, with the same amount, under more or fewer zeros.
 */
export async function strippedReferenceProblems(trx: Db, staged: StagedFeed): Promise<Problem[]> {
  const [store] = staged.feed.stores;
  if (!store) return [];

  const numbered = (direction: 'ASC' | 'DESC') => sql`(
    SELECT file_row, merchant_code, type, reference, currency, amount_minor
    FROM ${sql.table(staged.table)}
    WHERE reference ~ '^[0-9]+$' AND type IN (${sql.join(store.types)})
    ORDER BY file_row ${sql.raw(direction)} LIMIT ${ROWS_AT_EACH_END})`;

  const { rows } = await sql<{ file_row: number; reference: string }>`
    WITH spellings AS MATERIALIZED (
      SELECT s.file_row, s.reference, ${SPELLING} AS spelling, (
        SELECT (currency, amount_minor) = (s.currency, s.amount_minor)
        FROM ${sql.table(store.table)} WHERE ${keyOf(store)} = (a.merchant_id, s.type, ${SPELLING})
      ) AS has_same_amount
      FROM (${numbered('ASC')} UNION ${numbered('DESC')}) s
      JOIN merchants m ON m.institution_id = ${staged.institutionId} AND m.code = s.merchant_code
      JOIN merchant_anchors a ON a.merchant_id = m.id
      CROSS JOIN generate_series(length(ltrim(s.reference, '0')), ${sql.lit(LONGEST_NUMBER)}) width
    )
    SELECT file_row, min(spelling) AS reference FROM spellings WHERE has_same_amount IS NOT NULL
    GROUP BY file_row HAVING NOT bool_or(spelling = reference) AND bool_or(has_same_amount)
    ORDER BY file_row LIMIT ${KEPT_PROBLEMS}`.execute(trx);
  return rows.map(({ file_row, reference }) =>
    rowProblem(file_row, 'strippedReference', { reference }),
  );
}
