import type { Db } from '../../platform/database/database';

/** Who did it. A `Caller` is one; a job knows the person, but no longer the request. */
export interface Actor {
  userId: string;
  email: string;
  requestId?: string;
  ipAddress?: string;
}

interface AuditEntry {
  /** The kind of record and what happened to it: `import.committed`. */
  action: `${string}.${string}`;
  /** Absent for a command or a scheduled job. */
  actor?: Actor;
  institutionId: string | null;
  merchantId?: string | null;
  /** The ID of the record that was acted on. */
  subjectId?: string;
  details?: Record<string, unknown>;
}

/** Pass the action's own transaction, so that neither is stored without the other. */
export async function recordAudit(trx: Db, entry: AuditEntry): Promise<void> {
  await trx
    .insertInto('audit_log')
    .values({
      action: entry.action,
      institution_id: entry.institutionId,
      merchant_id: entry.merchantId,
      actor_id: entry.actor?.userId,
      actor_email: entry.actor?.email,
      subject_id: entry.subjectId,
      details: JSON.stringify(entry.details ?? {}),
      request_id: entry.actor?.requestId,
      ip_address: entry.actor?.ipAddress,
    })
    .execute();
}
