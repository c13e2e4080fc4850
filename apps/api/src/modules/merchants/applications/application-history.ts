import type { ApplicationEventType, MerchantSetup } from '@tajir/contracts';
import type { DocumentKind } from '@tajir/domain';
import { recordAudit, type AuditEvent } from '../../audit';
import type { LockedApplication } from './locked-application';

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
