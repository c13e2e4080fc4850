import type { ApplicationEventType, MerchantSetup } from '@tajir/contracts';
import type { DocumentKind } from '@tajir/domain';
import type { Updateable } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { ApplicationsTable } from '../../../platform/database/tables/application-tables';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import { recordAudit, type AuditEvent } from '../../audit';
import { findApplication, isEditable, type ApplicationRow } from './application-rows';

export interface Acting {
  services: Services;
  caller: Caller;
}

/** An application that no one else can change until the transaction ends. */
export interface LockedApplication extends Acting {
  trx: Db;
  /** Kept current by `updateApplication`. */
  row: ApplicationRow;
}

/** Of two people who act at once, the second waits, and then sees what the first did. */
export function withApplication<Result>(
  { services, caller }: Acting,
  id: string,
  work: (locked: LockedApplication) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction().execute(async (trx) => {
    const row = await findApplication(trx, caller, id, { isLocking: true });
    return work({ services, caller, trx, row });
  });
}

export function requireEditable({ row, caller }: LockedApplication): void {
  if (!isEditable(row, caller)) throw new Refusal('APPLICATION_NOT_EDITABLE');
}

export async function updateApplication(
  locked: LockedApplication,
  changes: Updateable<ApplicationsTable>,
): Promise<void> {
  locked.row = await locked.trx
    .updateTable('applications')
    .set(changes)
    .where('id', '=', locked.row.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function auditApplication(
  { services, trx, caller, row }: LockedApplication,
  action: AuditEvent<'application'>,
  details?: Record<string, unknown>,
): Promise<void> {
  return recordAudit(trx, {
    action: `application.${action}`,
    actor: caller,
    at: services.now(),
    institutionId: row.institution_id,
    merchantId: row.merchant_id,
    subjectId: row.id,
    details: { number: row.number, ...details },
  });
}

const AUDITED_AS: Record<ApplicationEventType, AuditEvent<'application'>> = {
  started: 'started',
  submitted: 'submitted',
  submittedWithoutDocuments: 'submitted_without_documents',
  resubmitted: 'resubmitted',
  documentAccepted: 'document_accepted',
  documentRejected: 'document_rejected',
  approved: 'approved',
  rejected: 'rejected',
  validated: 'validated',
  ownerInvited: 'owner_invited',
};

/** Writes to the history that reviewers read, and to the audit log. */
export async function recordEvent(
  locked: LockedApplication,
  type: ApplicationEventType,
  details: { documentKind?: DocumentKind; note?: string | null; after?: MerchantSetup } = {},
): Promise<void> {
  await locked.trx
    .insertInto('application_events')
    .values({
      application_id: locked.row.id,
      type,
      actor_email: locked.caller.email,
      document_kind: details.documentKind,
      note: details.note,
      created_at: locked.services.now(),
    })
    .execute();
  await auditApplication(locked, AUDITED_AS[type], details);
}
