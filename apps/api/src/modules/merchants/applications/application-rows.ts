import { ADMIN_ROLES, type ApplicationStatus, type Role } from '@tajir/contracts';
import { dayInZone, type Day } from '@tajir/domain';
import { sql, type Selectable } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isUuid } from '../../../platform/database/ids';
import type { ApplicationsTable } from '../../../platform/database/tables/application-tables';
import type { Caller } from '../../../platform/http/caller';
import { notFound } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';

export type ApplicationRow = Selectable<ApplicationsTable>;

/** Those in which an application waits for the bank, and so can fall due. */
export const WAITING_STATUSES: readonly ApplicationStatus[] = ['PENDING', 'APPROVED'];

export const isApplicant = ({ role }: Caller) => role === 'owner';

export const isAdmin = ({ role }: Caller) => (ADMIN_ROLES as readonly Role[]).includes(role);

export function todayFor({ now }: Services, { institution }: Caller): Day {
  return dayInZone(now(), institution.timeZone);
}

/** An applicant's draft is private, and an applicant who leaves takes their application along. */
const isBeforeTheBank: Condition = sql`(
  applications.applicant_id IS NULL
  OR applications.status = 'VALIDATED'
  OR applications.status <> 'DRAFT' AND EXISTS (
    SELECT FROM users WHERE users.id = applications.applicant_id AND users.removed_at IS NULL
  )
)`;

/** Whoever began an application, until they hand it over. */
export const HANDLER = sql<string>`coalesce(applications.handed_to, applications.created_by)`;

/** Where every query about applications starts. Only admins reach those that others began. */
export const visibleApplications = (db: Db, caller: Caller) =>
  db
    .selectFrom('applications')
    .selectAll('applications')
    .where('applications.institution_id', '=', caller.institution.id)
    .where(isAdmin(caller) ? isBeforeTheBank : sql<boolean>`${HANDLER} = ${caller.userId}`);

export async function findApplication(
  db: Db,
  caller: Caller,
  id: string,
  { isLocking = false } = {},
): Promise<ApplicationRow> {
  const query = visibleApplications(db, caller).where('applications.id', '=', id);
  const row = isUuid(id) && (await (isLocking ? query.forUpdate() : query).executeTakeFirst());
  if (!row) throw notFound();
  return row;
}

/** Staff never change what an applicant has declared. */
export function isEditable({ status, applicant_id }: ApplicationRow, caller: Caller): boolean {
  const isOpen = status === 'DRAFT' || status === 'REJECTED';
  return isOpen && (applicant_id === null || applicant_id === caller.userId);
}

/** Whether staff entered it, and the merchant that it made is still waiting for the owner it names. */
export async function awaitsOwner(db: Db, row: ApplicationRow): Promise<boolean> {
  if (row.applicant_id || !row.merchant_id) return false;
  const owners = db
    .selectFrom('users')
    .select('id')
    .where('merchant_id', '=', row.merchant_id)
    .where('role', '=', 'owner');
  const successors = db
    .selectFrom('invitations')
    .select('id')
    .where('merchant_id', '=', row.merchant_id)
    .where('role', '=', 'owner')
    .where('email', '<>', row.profile.email);
  return (await owners.union(successors).executeTakeFirst()) === undefined;
}

/** Everything of an application's documents but their content. */
export function documentsOf(db: Db, applicationId: string) {
  return db
    .selectFrom('application_documents')
    .select([
      'id',
      'kind',
      'shareholder_key as shareholderKey',
      'issued_on as issuedOn',
      'file_name as fileName',
      'media_type as mediaType',
      'bytes',
      'uploaded_at as uploadedAt',
      'verdict',
      'verdict_note as verdictNote',
    ])
    .where('application_id', '=', applicationId)
    .orderBy('position')
    .execute();
}

export type DocumentRow = Awaited<ReturnType<typeof documentsOf>>[number];

export async function findDocument(
  db: Db,
  applicationId: string,
  id: string,
): Promise<DocumentRow> {
  const document = (await documentsOf(db, applicationId)).find((each) => each.id === id);
  if (!document) throw notFound();
  return document;
}
