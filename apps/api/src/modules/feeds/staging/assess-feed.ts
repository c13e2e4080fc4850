import type { FeedChanges, RecordSample } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import { matchesFilter } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import {
  echo,
  KEPT_PROBLEMS,
  ProblemList,
  rowProblem,
  type Problem,
} from '../../../platform/tabular/reader/problems';
import { planDirectoryChanges, type DirectoryChanges, type NamedCode } from '../../merchants';
import type { RowType } from '../profiles/import-profile';
import { isTransaction } from '../reading/feed-row';
import { comparedRows, type StagedFeed, type Standing } from './compared-rows';

const SAMPLE_SIZE = 10;

export interface Assessment {
  stagedRows: number;
  /** Rows that an earlier import delivered. */
  storedRows: number;
  changes: FeedChanges;
  directory: DirectoryChanges;
  problems: ProblemList;
}

/** The rows of one type and standing at one terminal. */
interface RowGroup {
  type: RowType;
  standing: Standing;
  rows: number;
  firstRow: number;
  lastUsedAt: Date;
  merchant: NamedCode;
  outlet: NamedCode | null;
  terminal: NamedCode | null;
}

/** A record that the file gives no name goes by its code. */
function named(record: 'merchant' | 'outlet' | 'terminal') {
  const [code, name] = [sql.ref(`${record}_code`), sql.ref(`${record}_name`)];
  return sql`CASE WHEN ${code} IS NOT NULL THEN
    json_build_object('code', ${code}, 'name', coalesce(max(${name} COLLATE "C"), ${code}))
  END AS ${sql.ref(record)}`;
}

async function groupRows(db: Db, feed: StagedFeed): Promise<RowGroup[]> {
  const { rows } = await sql<RowGroup>`
    SELECT type, standing, count(*)::integer AS rows, min(file_row) AS "firstRow",
      max(occurred_at) AS "lastUsedAt",
      ${named('merchant')}, ${named('outlet')}, ${named('terminal')}
    FROM ${comparedRows(feed)} compared
    GROUP BY merchant_code, outlet_code, terminal_code, type, standing
    ORDER BY "firstRow"`.execute(db);
  return rows;
}

interface ConflictRow {
  file_row: number;
  repeats_row: number | null;
  earlier_currency: string;
  earlier_amount: string;
  earlier_fee: string;
}

async function firstConflicts(db: Db, feed: StagedFeed): Promise<Problem[]> {
  const { rows } = await sql<ConflictRow>`
    SELECT file_row, repeats_row, earlier_currency, earlier_amount, earlier_fee
    FROM ${comparedRows(feed)} compared
    WHERE standing = 'conflict' ORDER BY file_row LIMIT ${KEPT_PROBLEMS}`.execute(db);

  return rows.map(({ file_row, repeats_row, earlier_currency: currency, ...earlier }) =>
    repeats_row === null
      ? rowProblem(file_row, 'conflictsWithStored', {
          currency,
          amount: toDecimal(BigInt(earlier.earlier_amount), currency),
          fee: toDecimal(BigInt(earlier.earlier_fee), currency),
        })
      : rowProblem(file_row, 'conflictsWithRow', { otherRow: repeats_row }),
  );
}

function sampleOf(records: NamedCode[]): RecordSample {
  const first = records.toSorted((a, b) => a.code.localeCompare(b.code)).slice(0, SAMPLE_SIZE);
  return { count: records.length, first: first.map(({ code, name }) => ({ code, name })) };
}

/** The stored name is what shows an admin that a mistyped ID is another merchant's. */
async function merchantsIn(db: Db, feed: StagedFeed, groups: RowGroup[]): Promise<RecordSample> {
  const byCode = new Map(groups.map(({ merchant }) => [merchant.code, merchant]));
  const { count, first } = sampleOf([...byCode.values()]);
  const stored = await db
    .selectFrom('merchants')
    .select(['code', 'name'])
    .where('institution_id', '=', feed.institutionId)
    .where(matchesFilter(sql.ref('code'), { in: first.map(({ code }) => code) }))
    .execute();
  return { count, first: first.map((own) => stored.find(({ code }) => code === own.code) ?? own) };
}

const rowsIn = (groups: RowGroup[]) => groups.reduce((sum, { rows }) => sum + rows, 0);

/** Holds a staged file against what is stored now. The preview and the commit both go by this. */
export async function assessFeed(db: Db, feed: StagedFeed): Promise<Assessment> {
  const groups = await groupRows(db, feed);
  const standing = (...wanted: Standing[]) => groups.filter((g) => wanted.includes(g.standing));
  const fresh = standing('new');

  // Skipped rows change nothing, not even where their terminal stands.
  const directory = await planDirectoryChanges(db, feed.institutionId, fresh);

  const problems = new ProblemList();
  const conflictCount = rowsIn(standing('conflict'));
  if (conflictCount > 0) {
    for (const problem of await firstConflicts(db, feed)) problems.add(problem);
    problems.count = conflictCount;
  }
  for (const { sighting, outletCode, ownerCode } of directory.strayOutlets) {
    const details = { outletId: echo(outletCode), merchantId: echo(ownerCode) };
    problems.add(rowProblem(sighting.firstRow, 'outletOfOtherMerchant', details));
  }

  const changes: FeedChanges = {
    merchants: await merchantsIn(db, feed, groups),
    inserted: rowsIn(fresh.filter(({ type }) => isTransaction(type))),
    duplicates: rowsIn(standing('stored', 'repeated').filter(({ type }) => isTransaction(type))),
    insertedAdjustments: rowsIn(fresh.filter(({ type }) => type === 'adjustment')),
    insertedPayouts: rowsIn(fresh.filter(({ type }) => type === 'payout')),
    newMerchants: sampleOf(directory.merchants),
    newOutlets: sampleOf(directory.outlets),
    newTerminals: sampleOf(directory.terminals.filter(({ change }) => change === 'new')),
    movedTerminals: sampleOf(directory.terminals.filter(({ change }) => change === 'moved')),
  };
  const [stagedRows, storedRows] = [rowsIn(groups), rowsIn(standing('stored'))];
  return { stagedRows, storedRows, changes, directory, problems };
}
