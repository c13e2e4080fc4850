import { LIMITS, type BulkImport, type BulkKindName } from '@tajir/contracts';
import { sql, type InferResult, type Updateable } from 'kysely';
import type { Db } from '../../platform/database/database';
import { isUuid } from '../../platform/database/ids';
import { listingOf } from '../../platform/database/listing';
import type { BulkImportsTable } from '../../platform/database/tables/bulk-tables';
import type { Caller } from '../../platform/http/caller';
import type { Job } from '../../platform/jobs/job';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { fileProblem, UnreadableFile } from '../../platform/tabular/reader/problems';
import { later } from '../../platform/time';

const DRAFT_DAYS = 1;
const SUBMITTED_DAYS = 14;

const INVITATIONS = sql<BulkImport['invitations']>`(
  SELECT json_build_object(
    'waiting', count(*) FILTER (WHERE status = 'waiting'),
    'sent', count(*) FILTER (WHERE status = 'sent'),
    'skipped', count(*) FILTER (WHERE status = 'skipped')
  ) FROM imported_owners WHERE import_id = bulk.id HAVING count(*) > 0
)`;

/** A file is its uploader's alone, until it is put to the institution's other admins. */
const visibleImports = (db: Db, { institution, merchantId, userId }: Caller) =>
  db
    .selectFrom('bulk_imports as bulk')
    .innerJoin('users as uploader', 'uploader.id', 'bulk.created_by')
    .leftJoin('users as committer', 'committer.id', 'bulk.committed_by')
    .select(['bulk.id', 'kind', 'bulk.status', 'file_name', 'bulk.language', 'layout', 'settings'])
    .select(['summary', 'fingerprint', 'bulk.created_at', 'bulk.created_by', 'committed_at'])
    .select(['uploader.email as uploader', 'committer.email as committer'])
    .select(INVITATIONS.as('invitations'))
    .where('bulk.institution_id', '=', institution.id)
    .where('bulk.merchant_id', merchantId ? '=' : 'is', merchantId)
    .where(
      sql<boolean>`(bulk.created_by = ${userId} OR (kind = 'merchants' AND summary IS NOT NULL))`,
    );

export type StoredImport = InferResult<ReturnType<typeof visibleImports>>[number];

export function findImport(db: Db, caller: Caller, id: string): Promise<StoredImport> {
  if (!isUuid(id)) throw notFound();
  return visibleImports(db, caller).where('bulk.id', '=', id).executeTakeFirstOrThrow(notFound);
}

export const isOpen = ({ status }: StoredImport) => status === 'DRAFT' || status === 'SUBMITTED';

export const toBulkImport = (row: StoredImport): BulkImport => ({
  id: row.id,
  kind: row.kind,
  status: row.status,
  fileName: row.file_name,
  createdAt: row.created_at.toISOString(),
  createdBy: row.uploader,
  committedBy: row.committer,
  committedAt: row.committed_at?.toISOString() ?? null,
  summary: row.summary,
  invitations: row.invitations,
});

export const importListing = (caller: Caller, kind: BulkKindName) =>
  listingOf({
    rows: (db) =>
      visibleImports(db, caller).where('kind', '=', kind).where('summary', 'is not', null),
    order: { sort: '-createdAt', value: sql.ref('bulk.created_at'), id: sql.ref('bulk.id') },
    toRecord: toBulkImport,
  });

/** Changes an import if it still has the status that it was read with, and says whether it had. */
export async function changeImport(
  db: Db,
  { id, status }: StoredImport,
  change: Updateable<BulkImportsTable>,
): Promise<boolean> {
  const changed = await db
    .updateTable('bulk_imports')
    .set(change)
    .where('id', '=', id)
    .where('status', '=', status)
    .returning('id')
    .execute();
  return changed.length > 0;
}

/** A file travels as text both ways, since PGlite converts binary values a byte at a time. */
export const sealFile = ({ secrets }: Services, file: Buffer) =>
  sql<Buffer>`decode(${secrets.encrypt(file).toString('hex')}, 'hex')`;

export async function readStoredFile({ db, secrets }: Services, { id }: StoredImport) {
  const { sealed } = await db
    .selectFrom('bulk_imports')
    .select(sql<string>`encode(sealed_file, 'hex')`.as('sealed'))
    .where('id', '=', id)
    .where('sealed_file', 'is not', null)
    .executeTakeFirstOrThrow(() => new Refusal('BULK_IMPORT_CLOSED'));
  const file = secrets.decrypt(Buffer.from(sealed, 'hex'));
  if (!file) throw new UnreadableFile(fileProblem('interrupted'));
  return file;
}

/** When anyone at this merchant last committed the same rows. */
export async function lastImportOf(
  db: Db,
  { institution, merchantId }: Caller,
  fingerprint: string,
) {
  const last = await db
    .selectFrom('bulk_imports')
    .select('committed_at')
    .where('institution_id', '=', institution.id)
    .where('merchant_id', '=', merchantId)
    .where('status', '=', 'COMMITTED')
    .where('fingerprint', '=', fingerprint)
    .orderBy('committed_at', 'desc')
    .executeTakeFirst();
  return last?.committed_at ?? undefined;
}

/** Keeps one user's abandoned uploads from filling the database before the job below drops them. */
export async function dropSurplusDrafts(trx: Db, { userId }: Caller): Promise<void> {
  const surplus = trx
    .selectFrom('bulk_imports')
    .select('id')
    .where('created_by', '=', userId)
    .where('summary', 'is', null)
    .orderBy('created_at', 'desc')
    .offset(LIMITS.bulkDrafts);
  await trx.deleteFrom('bulk_imports').where('id', 'in', surplus).execute();
}

/** Files hold people's contacts, so none is kept for longer than it is of use. */
export const dropAbandonedFilesJob: Job<object> = {
  name: 'drop-abandoned-bulk-files',
  cron: '23 * * * *',
  retryLimit: 0,
  retryDelaySeconds: 0,
  timeoutSeconds: 600,
  async run({ db, now }) {
    await db
      .deleteFrom('bulk_imports')
      .where('summary', 'is', null)
      .where('created_at', '<', later(now(), { days: -DRAFT_DAYS }))
      .execute();
    await db
      .updateTable('bulk_imports')
      .set({ status: 'DISCARDED', sealed_file: null })
      .where('status', '=', 'SUBMITTED')
      .where('created_at', '<', later(now(), { days: -SUBMITTED_DAYS }))
      .execute();
  },
};
