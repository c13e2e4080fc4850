import type { FeedContents, FeedKind, ReadingReport } from '@tajir/contracts';
import { zoneClock } from '@tajir/domain';
import { giveWay } from '../../../platform/give-way';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { withNotation, type NotatedTable } from '../../../platform/tabular/reader/notation';
import type { Table } from '../../../platform/tabular/reader/open-table';
import {
  fileProblem,
  ProblemList,
  rowProblem,
  UnreadableFile,
  type Problem,
} from '../../../platform/tabular/reader/problems';
import type { Feed } from '../kinds/feed';
import { FEEDS } from '../kinds/feeds';
import type { FeedRow } from './feed-row';
import { FeedTally } from './feed-tally';
import { fittingProfile } from './fitting-profile';
import { withoutFooters } from './footers';
import { bindLayout, type Layout } from './layout';
import { notationClues } from './notation-clues';
import { openFeed } from './open-feed';
import { RowReader, type FeedSettings } from './row-reader';

/** A millisecond or two of work. */
const ROWS_PER_TURN = 100;

interface Listeners {
  /** Takes the rows as they are read. It is not called again once the file has a problem. */
  onRows?: (rows: FeedRow[], feed: Feed) => Promise<void>;
  onProgress?: (bytesRead: number) => Promise<void>;
}

export type FeedReading =
  | { ok: true; kind: FeedKind; rows: number; contents: FeedContents; report: ReadingReport }
  /** The report is null if the file's columns were not found. */
  | { ok: false; kind: FeedKind | null; problems: ProblemList; report: ReadingReport | null };

function requireMerchant({ texts }: Layout, table: Table, { merchantCode }: FeedSettings): void {
  if (merchantCode === undefined && !texts.merchantId && !texts.merchantAccount) {
    throw new UnreadableFile(rowProblem(table.headerRow, 'noMerchant'));
  }
}

/** Columns that are missing only because the wrong profile was chosen are not the file's fault. */
async function causesOf(
  { problems }: UnreadableFile,
  source: ByteSource,
  { answers }: FeedSettings,
): Promise<Problem[]> {
  const lacksColumns = problems.some(({ code }) => code === 'noHeader' || code === 'missingColumn');
  const profile = lacksColumns && (await fittingProfile(source, answers));
  return profile ? [fileProblem('otherLayout', { profile })] : problems;
}

/** A few rows at a time, between which the server answers its other requests. */
async function* inTurns<Row>(rows: Row[]): AsyncGenerator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_TURN) {
    await giveWay();
    yield rows.slice(start, start + ROWS_PER_TURN);
  }
}

/** Reads a feed from start to end, in bounded memory and without a database. */
export async function readFeed(
  source: ByteSource,
  settings: FeedSettings,
  { onRows, onProgress }: Listeners = {},
): Promise<FeedReading> {
  const problems = new ProblemList();
  let kind: FeedKind | null = null;
  let notated: NotatedTable | undefined;

  try {
    const { table, profile } = await openFeed(source, settings.profile, settings.answers);
    const layout = bindLayout(table, profile);
    kind = profile.kind;
    requireMerchant(layout, table, settings);
    const reader = new RowReader(layout, { ...settings, profile });
    const tally = new FeedTally(FEEDS[kind], zoneClock(settings.timeZone));
    notated = withNotation(withoutFooters(table, layout), notationClues(layout, profile));

    for await (const batch of notated) {
      batch.problems.forEach((problem) => problems.add(problem));
      for await (const tableRows of inTurns(batch.rows)) {
        const rows: FeedRow[] = [];
        for (const tableRow of tableRows) {
          const row = reader.read(tableRow, batch.notation);
          if (Array.isArray(row)) row.forEach((problem) => problems.add(problem));
          else rows.push(row);
        }
        if (problems.count > 0) continue;
        rows.forEach((row) => tally.add(row));
        await onRows?.(rows, FEEDS[kind]);
      }
      await onProgress?.(batch.bytesRead);
    }

    const report = notated.report();
    report.notes.push(...reader.notes());
    if (problems.count > 0) return { ok: false, kind, problems, report };
    if (tally.rows === 0) throw new UnreadableFile(fileProblem('noRows'));
    const { ignoredColumns } = layout;
    const contents = { ...tally.contents(), ignoredColumns };
    return { ok: true, kind, rows: tally.rows, contents, report };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    for (const problem of await causesOf(error, source, settings)) problems.add(problem);
    return { ok: false, kind, problems, report: notated?.report() ?? null };
  }
}
