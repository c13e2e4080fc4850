import type { BulkSummary, RowOutcome } from '@tajir/contracts';
import { dayInZone, spellDay, type Language } from '@tajir/domain';
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Db } from '../../platform/database/database';
import type { Caller } from '../../platform/http/caller';
import type { Services } from '../../platform/services';
import type { Table } from '../../platform/tabular/reader/open-table';
import { ProblemList, UnreadableFile } from '../../platform/tabular/reader/problems';
import { doubtProblem } from '../../platform/tabular/reader/questions';
import type { BulkKind, Plan, Warning } from './kinds/bulk-kind';
import { kindFor } from './kinds/kinds';
import { chooseLayout, openBulkTable } from './reading/layout';
import { readRows, type Reading } from './reading/read-rows';
import { problemsOfRows } from './reading/row-problems';
import { changeImport, lastImportOf, readStoredFile, type StoredImport } from './stored-imports';

export interface Asking {
  services: Services;
  caller: Caller;
  language: Language;
}

/** What an import would do if it were committed now. */
export interface Assessment extends Pick<StoredImport, 'settings' | 'layout'> {
  /** Absent for a file that could not be opened, as the next is for one that could not be read. */
  table?: Table;
  reading?: Reading;
  plan?: Plan;
  problems: ProblemList;
  missingFields: string[];
  summary: BulkSummary;
  warnings: Warning[];
  fingerprint: string;
  digest: string;
  mayCommit: boolean;
}

const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

function summaryOf(plan: Plan | undefined, faulty: number): BulkSummary {
  const { verdicts = [], totals = [], emails = 0, texts = 0 } = plan ?? {};
  const count = (outcome: RowOutcome) => verdicts.filter((each) => each.outcome === outcome).length;
  const rows = { new: count('new'), changed: count('changed'), unchanged: count('unchanged') };
  return { rows: { ...rows, faulty }, totals, emails, texts };
}

/** Chooses the columns on upload, and again when an answer has led to another header. */
async function settleLayout(asking: Asking, kind: BulkKind, stored: StoredImport, table: Table) {
  const { db } = asking.services;
  const mapped = Object.values(stored.settings.columns);
  if (mapped.some((header) => table.headers.includes(header))) return stored;

  const named = { name: stored.kind, kind };
  const { layout, columns, defaults } = await chooseLayout(db, asking.caller, named, table);
  const settings = {
    ...stored.settings,
    columns,
    defaults: { ...stored.settings.defaults, ...defaults },
  };
  await changeImport(db, stored, { layout, settings: JSON.stringify(settings) });
  return { ...stored, layout, settings };
}

/** `25.000` is taken for 25 only on the user's word, whatever the rest of the file suggests. */
function askAboutDecimals(table: Table, { rows }: Reading, { verdicts }: Plan): void {
  if (table.answers.decimalMark) return;
  const unchanged = new Set(
    verdicts.flatMap(({ outcome, row }) => (outcome === 'unchanged' ? row : [])),
  );
  const doubt = rows.find((each) => each.doubt && !unchanged.has(each.row.number))?.doubt;
  if (doubt) throw new UnreadableFile(doubtProblem(table, 'ambiguousAmount', doubt));
}

async function repeatWarnings({ caller, language }: Asking, trx: Db, fingerprint: string) {
  const last = await lastImportOf(trx, caller, fingerprint);
  if (!last) return [];
  const day = spellDay(dayInZone(last, caller.institution.timeZone), language);
  return [{ code: 'importedBefore', details: { day } } as const];
}

interface Planned extends Pick<StoredImport, 'settings' | 'layout'> {
  table: Table;
  reading: Reading;
  plan: Plan;
}

async function judge(
  asking: Asking,
  trx: Db,
  kind: BulkKind,
  planned: Planned,
): Promise<Assessment> {
  const { table, reading, plan, settings } = planned;
  askAboutDecimals(table, reading, plan);
  const { problems, missingFields, faultyRows } = problemsOfRows(kind, reading, asking.language);
  const summary = summaryOf(plan, faultyRows);
  const fingerprint = hashOf(reading.rows.map(({ row }) => hashOf(row.values)).sort());
  const isRepeatable = kind.warnsOfRepeat && summary.rows.new > 0;
  const repeats = isRepeatable ? await repeatWarnings(asking, trx, fingerprint) : [];
  const warnings = [...repeats, ...(plan.warnings ?? [])];
  const outcomes = plan.verdicts.map(({ row, outcome }) => [row, outcome]);

  return {
    ...{ ...planned, problems, missingFields, summary, warnings, fingerprint },
    digest: hashOf([
      fingerprint,
      reading.rows[0]?.row.defaults,
      outcomes,
      summary,
      warnings.map(({ code }) => code),
    ]),
    mayCommit:
      missingFields.length === 0 &&
      (problems.count === 0 || settings.skipsProblemRows) &&
      summary.rows.new + summary.rows.changed > 0,
  };
}

function unreadable(stored: StoredImport, table: Table | undefined, error: UnreadableFile) {
  const problems = new ProblemList();
  for (const problem of error.problems) problems.add(problem);
  return {
    ...{ settings: stored.settings, layout: stored.layout, table, problems },
    ...{ missingFields: [], warnings: [], summary: summaryOf(undefined, 0) },
    ...{ fingerprint: '', digest: '', mayCommit: false },
  };
}

/**
 * Reads the stored file and checks it against today's records. A preview and a commit both come
 * this way, so they cannot differ. `use` runs in the transaction that keeps the assessment true.
 */
export async function assessImport(
  asking: Asking,
  uploaded: StoredImport,
  use?: (assessment: Assessment, trx: Db) => Promise<void>,
): Promise<Assessment> {
  const { services, caller } = asking;
  const kind = kindFor(caller, uploaded.kind);
  let stored = uploaded;
  let opened: Table | undefined;

  try {
    const file = await readStoredFile(services, uploaded);
    const table = await openBulkTable(kind, () => Readable.from([file]), stored.settings.answers);
    opened = table;
    stored = await settleLayout(asking, kind, stored, table);
    const { settings, layout, language } = stored;
    const reading = await readRows(kind, table, settings, caller.institution);
    const rows = reading.rows.map(({ row }) => row);

    return await kind.withPlan({ services, caller, language }, rows, async (plan, trx) => {
      const assessment = await judge(asking, trx, kind, { settings, layout, table, reading, plan });
      await use?.(assessment, trx);
      return assessment;
    });
  } catch (error) {
    if (error instanceof UnreadableFile) return unreadable(stored, opened, error);
    throw error;
  }
}
