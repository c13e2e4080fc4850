import type { RowType } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import {
  KEPT_PROBLEMS,
  ProblemList,
  rowProblem,
  type Problem,
} from '../../../platform/tabular/reader/problems';
import { applyDirectoryChanges, planDirectoryChanges, type NamedCode } from '../../merchants';
import { isMainType } from '../kinds/feed';
import { assessTerminalList } from './assess-terminal-list';
import {
  merchantSample,
  NO_CHANGES,
  sampleOf,
  strayOutletProblem,
  type Assessment,
} from './assessment';
import { comparedRows, type StagedFeed, type Standing } from './compared-rows';
import { refreshLastTrades } from './last-trades';
import { lostSecondsProblems } from './lost-seconds';
import { insertRows, recordRedeliveries } from './merge-feed';
import { sharePayoutKeys, supplyAccounts } from './shared-payouts';
import { ADJUSTMENTS, PAYOUTS, TRANSACTIONS, type Store } from './stores';
import { strippedReferenceProblems } from './stripped-references';
import { createWallets, planWallets } from './wallets';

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

async function groupRows(db: Db, staged: StagedFeed): Promise<RowGroup[]> {
  const { rows } = await sql<RowGroup>`
    SELECT type, standing, count(*)::integer AS rows, min(file_row) AS "firstRow",
      coalesce(max(occurred_at), max(settlement_date)) AS "lastUsedAt",
      ${named('merchant')}, ${named('outlet')}, ${named('terminal')}
    FROM ${comparedRows(staged)} compared
    GROUP BY merchant_code, outlet_code, terminal_code, type, standing
    ORDER BY "firstRow"`.execute(db);
  return rows;
}

interface ConflictRow {
  file_row: number;
  repeats_row: number | null;
  has_same_sums: boolean;
  earlier_currency: string;
  earlier_amount: string;
  earlier_fee: string;
}

function conflictProblem({ file_row, repeats_row, ...conflict }: ConflictRow): Problem {
  if (repeats_row !== null)
    return rowProblem(file_row, 'conflictsWithRow', { otherRow: repeats_row });
  if (conflict.has_same_sums) return rowProblem(file_row, 'differsFromStored');

  const currency = conflict.earlier_currency;
  return rowProblem(file_row, 'conflictsWithStored', {
    currency,
    amount: toDecimal(BigInt(conflict.earlier_amount), currency),
    fee: toDecimal(BigInt(conflict.earlier_fee), currency),
  });
}

async function conflictsIn(db: Db, staged: StagedFeed, count: number): Promise<ProblemList> {
  const problems = new ProblemList();
  if (count === 0) return problems;

  const { rows } = await sql<ConflictRow>`
    SELECT file_row, repeats_row, earlier_currency, earlier_amount, earlier_fee,
      (earlier_currency, earlier_amount, earlier_fee) = (currency, amount_minor,
        coalesce(mdr_minor + dcc_fee_minor, 0) + coalesce(acquirer_fee_minor, 0)) AS has_same_sums
    FROM ${comparedRows(staged)} compared
    WHERE standing = 'conflict' ORDER BY file_row LIMIT ${KEPT_PROBLEMS}`.execute(db);
  for (const row of rows) problems.add(conflictProblem(row));
  problems.count = count;
  return problems;
}

const rowsIn = (groups: RowGroup[]) => groups.reduce((sum, { rows }) => sum + rows, 0);

export async function assessFeed(trx: Db, staged: StagedFeed): Promise<Assessment> {
  const { feed, institutionId } = staged;
  if (feed.kind === 'terminals') return assessTerminalList(trx, staged);
  if (feed.stores.includes(PAYOUTS)) await sharePayoutKeys(trx, staged);

  const groups = await groupRows(trx, staged);
  const standing = (...wanted: Standing[]) => groups.filter((g) => wanted.includes(g.standing));
  const mainRows = (...wanted: Standing[]) =>
    rowsIn(standing(...wanted).filter(({ type }) => isMainType(feed, type)));
  const rowsFor = (store: Store, wanted: Standing) =>
    rowsIn(standing(wanted).filter(({ type }) => store.types.includes(type)));

  // Skipped rows change nothing, not even where their terminal stands.
  const directory = await planDirectoryChanges(trx, institutionId, standing('new'));
  const wallets = feed.kind === 'wallet_entries' ? await planWallets(trx, staged) : undefined;

  const problems = await conflictsIn(trx, staged, rowsIn(standing('conflict')));
  for (const { sighting, outletCode, ownerCode } of directory.strayOutlets) {
    problems.add(strayOutletProblem(sighting.firstRow, outletCode, ownerCode));
  }
  wallets?.problems.forEach((problem) => problems.add(problem));
  for (const problem of await lostSecondsProblems(trx, staged)) problems.add(problem);
  for (const problem of await strippedReferenceProblems(trx, staged)) problems.add(problem);

  const merchants = groups.map(({ merchant }) => merchant);
  const changes = {
    ...NO_CHANGES,
    merchants: await merchantSample(trx, institutionId, merchants),
    inserted: mainRows('new'),
    duplicates: mainRows('stored', 'repeated'),
    insertedAdjustments: rowsFor(ADJUSTMENTS, 'new'),
    insertedPayouts: feed.kind === 'payouts' ? 0 : rowsFor(PAYOUTS, 'new'),
    newMerchants: sampleOf(directory.merchants),
    newOutlets: sampleOf(directory.outlets),
    newTerminals: sampleOf(directory.terminals.filter(({ change }) => change === 'new')),
    newWallets: sampleOf(wallets?.wallets ?? []),
    movedTerminals: sampleOf(directory.terminals.filter(({ change }) => change === 'moved')),
  };

  async function store() {
    await applyDirectoryChanges(trx, institutionId, directory);
    if (wallets) await createWallets(trx, institutionId, wallets);
    for (const each of feed.stores) {
      const hasStoredRows = rowsFor(each, 'stored') > 0;
      if (hasStoredRows) await recordRedeliveries(trx, staged, each);
      if (rowsFor(each, 'new') > 0) await insertRows(trx, staged, each, { hasStoredRows });
    }
    if (feed.stores.includes(TRANSACTIONS)) {
      await refreshLastTrades(trx, institutionId, [...new Set(merchants.map(({ code }) => code))]);
    }
    if (feed.kind === 'payouts') await supplyAccounts(trx, staged);
  }
  return { stagedRows: rowsIn(groups), changes, problems, store };
}
