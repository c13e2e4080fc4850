import type { ImportReplacement, ImportStatus, ReadingAnswers } from '@tajir/contracts';
import { keepOneConnectionPerNode } from '../../platform/database/distribute';
import { storeProblems } from './import-problems';
import { maskValidCardNumbers } from '@tajir/domain';
import type { Selectable, Updateable } from 'kysely';
import { searchTextOf } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import type { ImportsTable } from '../../platform/database/tables/import-tables';
import { liftTimeLimits } from '../../platform/database/time-limits';
import type { Services } from '../../platform/services';
import { fileProblem, ProblemList, type ProblemCode } from '../../platform/tabular/reader/problems';
import { recordAudit, type Actor, type AuditEvent } from '../audit';
import { dropStagingTable } from './staging/staging-table';
import { deleteUpload } from './uploads';

export const OPEN_STATUSES: readonly ImportStatus[] = ['READING', 'READY', 'COMMITTING'];

/** What is said of a file when it is uploaded, or read again. */
export interface ImportSettings {
  /** A name that `namedProfile` knows. Without one, the file's header chooses. */
  profile: string | undefined;
  merchantCode: string | undefined;
  answers: ReadingAnswers;
}

export const settingsColumns = ({ profile, merchantCode, answers }: ImportSettings) => ({
  profile: profile ?? 'native',
  is_recognised: profile === undefined,
  merchant_code: merchantCode ?? null,
  answers: JSON.stringify(answers),
});

export interface NewImport extends ImportSettings {
  id: string;
  institutionId: string;
  fileName: string;
  uploadBytes?: number;
  actor?: Actor;
  /** The committed import that this one corrects. */
  replaces?: Pick<ImportReplacement, 'id' | 'fileName' | 'reason'>;
}

export async function createImport(trx: Db, now: Date, details: NewImport): Promise<void> {
  const { id, institutionId, profile, merchantCode, answers, actor, replaces } = details;
  const fileName = maskValidCardNumbers(details.fileName);
  await trx
    .insertInto('imports')
    .values({
      id,
      institution_id: institutionId,
      file_name: fileName,
      search_text: searchTextOf(fileName),
      upload_bytes: details.uploadBytes?.toString(),
      has_upload: details.uploadBytes !== undefined,
      ...settingsColumns(details),
      replaces: replaces && JSON.stringify({ ...replaces, removedRows: 0, keptRows: 0 }),
      status: 'READING',
      created_by: actor?.userId,
      created_at: now,
      status_since: now,
      touched_at: now,
    })
    .execute();
  await recordAudit(trx, {
    action: 'import.started',
    actor,
    at: now,
    institutionId,
    subjectId: id,
    details: { fileName, profile, merchantCode, ...answers, replaces },
  });
}

export type ImportRow = Selectable<ImportsTable>;

/** An import that this transaction has locked, and the ways in which it can move on. */
export interface LockedImport {
  trx: Db;
  row: ImportRow & { time_zone: string };
  update(values: Updateable<ImportsTable>): Promise<void>;
  /** Moves it to another status. One that ends it deletes its staged rows, and as a rule its file. */
  moveTo(status: ImportStatus, values?: Updateable<ImportsTable>): Promise<void>;
  /** `keepsUpload` is for a file that another profile or other answers might make readable. */
  fail(cause: ProblemList | ProblemCode, options?: { keepsUpload: boolean }): Promise<void>;
  forgetUpload(): Promise<void>;
  audit(
    action: AuditEvent<'import'>,
    actor?: Actor,
    details?: Record<string, unknown>,
  ): Promise<void>;
}

function lockedImport(trx: Db, row: LockedImport['row'], services: Services): LockedImport {
  const locked: LockedImport = {
    trx,
    row,

    async update(values) {
      locked.row = {
        ...row,
        ...(await trx
          .updateTable('imports')
          .set({ ...values, touched_at: services.now() })
          .where('id', '=', row.id)
          .returningAll()
          .executeTakeFirstOrThrow()),
      };
    },

    async moveTo(status, values) {
      await locked.update({ ...values, status, status_since: services.now() });
      if (OPEN_STATUSES.includes(status)) return;
      await locked.update({
        staging_table: null,
        ...(status !== 'COMMITTED' && { changes: null }),
      });
      if (!values?.has_upload) await locked.forgetUpload();
    },

    async forgetUpload() {
      await locked.update({ has_upload: false });
      await deleteUpload(trx, row.id);
    },

    async fail(cause, options) {
      const problems = typeof cause === 'string' ? ProblemList.of(fileProblem(cause)) : cause;
      await locked.moveTo('FAILED', {
        contents: null,
        problems: JSON.stringify(problems.first()),
        problem_count: problems.count,
        has_upload: row.has_upload && options?.keepsUpload === true,
      });
      await storeProblems(trx, row.id, problems);
      await locked.audit('failed', undefined, { problems: problems.count });
    },

    audit: (action, actor, details) =>
      recordAudit(trx, {
        action: `import.${action}`,
        actor,
        at: services.now(),
        institutionId: row.institution_id,
        subjectId: row.id,
        details: { fileName: row.file_name, ...details },
      }),
  };
  return locked;
}

interface Expectation {
  id: string;
  status: ImportStatus;
  /** Only if this reading is still the import's latest. */
  stagingTable?: string;
  /** Gives up rather than wait for whoever is working on it. */
  skipIfBusy?: boolean;
}

/** Locks an import, if it is still as expected. Imports are locked before their institution. */
export async function lockImport(
  services: Services,
  trx: Db,
  { id, status, stagingTable, skipIfBusy = false }: Expectation,
): Promise<LockedImport | undefined> {
  const row = await trx
    .selectFrom('imports')
    .innerJoin('institutions', 'institutions.id', 'imports.institution_id')
    .selectAll('imports')
    .select('time_zone')
    .where('imports.id', '=', id)
    .where('status', '=', status)
    .$if(stagingTable !== undefined, (query) =>
      query.where('staging_table', '=', stagingTable ?? null),
    )
    .forUpdate('imports')
    .$if(skipIfBusy, (query) => query.skipLocked())
    .executeTakeFirst();
  return row && lockedImport(trx, row, services);
}

/** Makes an institution's commits and reversals take turns, without holding up rows that refer to it. */
export async function lockInstitution(trx: Db, id: string) {
  await trx.selectFrom('institutions').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

/**
 * Runs `work` in a transaction with the import locked, if it is still as expected, and otherwise
 * gives undefined. Every step goes through here, which is what makes each safe to repeat.
 */
export async function withImport<Result>(
  services: Services,
  expectation: Expectation,
  work: (locked: LockedImport) => Promise<Result>,
): Promise<Result | undefined> {
  const outcome = await services.db.transaction().execute(async (trx) => {
    await keepOneConnectionPerNode(trx);
    await liftTimeLimits(trx);
    const locked = await lockImport(services, trx, expectation);
    if (!locked) return undefined;

    const { row } = locked;
    const result = await work(locked);
    return {
      result,
      spentTable: row.staging_table !== locked.row.staging_table && row.staging_table,
    };
  });

  // Afterwards, since dropping a table waits for every reader of it, a backup included.
  if (outcome?.spentTable) await dropStagingTable(services.db, outcome.spentTable);
  return outcome?.result;
}
