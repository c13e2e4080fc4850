import { prepareForBulkWork } from '../../platform/database/bulk-work';
import type { Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import type { ByteSource } from '../../platform/tabular/reader/encoding';
import { ProblemList, type ProblemCode } from '../../platform/tabular/reader/problems';
import { assessImport } from './assess-import';
import { withImport, type LockedImport } from './import-lifecycle';
import {
  namedProfile,
  otherLayoutOf,
  savedProfileFor,
  STANDARD_PROFILE,
  type NamedProfile,
} from './profiles/choose-profile';
import { readFeed, type FeedReading } from './reading/read-feed';
import {
  analyzeStagingTable,
  completeKeys,
  createStagingTable,
  rowStager,
  type StagingTable,
} from './staging/staging-table';
import { matchStrippedCodes } from './staging/stripped-codes';
import { uploadSource } from './uploads';

/** The rest is left for comparing the rows with those that are stored. */
const READING_SHARE = 95;
const PROGRESS_EVERY_MS = 250;

const MENDABLE_CODES: readonly ProblemCode[] = ['noHeader', 'otherLayout', 'noRows', 'otherKind'];

interface ProfiledReading {
  profile: string;
  reading: FeedReading;
}

async function startReading(locked: LockedImport) {
  const table = await createStagingTable(locked.trx);
  await locked.update({ staging_table: table, progress: 0 });
  return { row: locked.row, table };
}

/** No transaction is held here, so the embedded database serves others between batches. */
async function stageFile(
  services: Services,
  row: LockedImport['row'],
  table: StagingTable,
  { source, profile }: { source: ByteSource; profile: NamedProfile },
) {
  const settings = {
    profile: profile.choice,
    answers: row.answers,
    timeZone: row.time_zone,
    merchantCode: row.merchant_code ?? undefined,
  };
  const size = Number(row.upload_bytes ?? Infinity);
  const stager = rowStager(services.database, table);
  let reportedAt = -Infinity;

  const reading = await readFeed(source, settings, {
    onRows: (rows, feed) => stager.add(rows, feed),
    async onProgress(bytesRead) {
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      await services.db
        .updateTable('imports')
        .set({
          progress: Math.floor((READING_SHARE * bytesRead) / size),
          touched_at: services.now(),
        })
        .where('id', '=', row.id)
        .where('staging_table', '=', table)
        .execute();
    },
  });
  await stager.finish();
  return reading;
}

/** Reads a file through the profile that was named, or else the one that its header fits. */
async function readThroughProfile(
  services: Services,
  row: LockedImport['row'],
  table: StagingTable,
  { source, profile }: { source: ByteSource; profile: NamedProfile | undefined },
): Promise<ProfiledReading> {
  const { db } = services;
  const readAs = async (chosen: NamedProfile) => ({
    profile: chosen.name,
    reading: await stageFile(services, row, table, { source, profile: chosen }),
  });
  if (profile) return readAs(profile);
  if (!row.is_recognised) return readAs(await namedProfile(db, row.institution_id, row.profile));

  const saved = await savedProfileFor(db, row.institution_id, source, row.answers);
  if (saved) return readAs(saved);

  // A file in another layout is given up at its header, so nothing of it has been staged.
  const standard = await readAs(STANDARD_PROFILE);
  const other = otherLayoutOf(standard.reading);
  return other ? readAs(other) : standard;
}

/** A file that is empty, damaged or no table at all stays so, however it is read. */
function mayBeMended(problems: ProblemList): boolean {
  return problems
    .first()
    .some(({ row, code, question }) => row !== null || question || MENDABLE_CODES.includes(code));
}

async function preparePreview(
  services: Services,
  locked: LockedImport,
  table: StagingTable,
  { profile, reading }: ProfiledReading,
) {
  const fail = (problems: ProblemList) =>
    locked.fail(problems, { keepsUpload: mayBeMended(problems) });

  await locked.update({
    profile,
    kind: reading.kind,
    reading: reading.report && JSON.stringify(reading.report),
    staged_rows: reading.ok ? reading.rows : 0,
  });
  if (!reading.ok) return fail(reading.problems);

  await prepareForBulkWork(locked.trx);
  await analyzeStagingTable(locked.trx, table);
  await matchStrippedCodes(locked.trx, locked.row.institution_id, table);
  await completeKeys(locked.trx, table);
  const assessment = await assessImport(services, locked);
  if (assessment instanceof ProblemList) return fail(assessment);

  await locked.moveTo('READY', {
    progress: 100,
    contents: JSON.stringify(reading.contents),
    changes: JSON.stringify(assessment.changes),
  });
}

/**
 * Takes an import from READING to READY or FAILED. `source` is its file, unless that was uploaded.
 * If this runs twice at once, the later run takes over and the earlier one has no effect.
 */
export async function readImport(
  services: Services,
  id: string,
  { source, profile, isLast }: { source?: ByteSource; profile?: NamedProfile; isLast: boolean },
): Promise<void> {
  const started = await withImport(services, { id, status: 'READING' }, startReading);
  if (!started) return;

  const { row, table } = started;
  const thisReading = { id, status: 'READING', stagingTable: table } as const;
  try {
    const file = source ?? uploadSource(services, id, Number(row.upload_bytes));
    const reading = await readThroughProfile(services, row, table, { source: file, profile });
    await withImport(services, thisReading, (locked) =>
      preparePreview(services, locked, table, reading),
    );
  } catch (error) {
    const isStillOurs = await withImport(services, thisReading, async (locked) => {
      if (isLast) await locked.fail('interrupted');
      return true;
    });
    if (isStillOurs) throw error;
  }
}

export const readImportJob: Job<{ id: string }> = {
  name: 'read-import',
  retryLimit: 2,
  retryDelaySeconds: 2,
  timeoutSeconds: 3600,
  run: (services, { id }, { isLast }) => readImport(services, id, { isLast }),
};
