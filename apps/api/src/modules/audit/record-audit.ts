import { searchTextOf } from '../../platform/database/conditions';
import type { Db } from '../../platform/database/database';
import { inChunks } from '../../platform/database/in-chunks';
import type { AuditAction } from './audit-action';

/** Who did it. A `Caller` is one; a job knows the person, but no longer the request. */
export interface Actor {
  userId: string;
  email: string;
  requestId?: string;
  ipAddress?: string;
}

interface AuditEntry {
  action: AuditAction;
  /** Absent for a command or a scheduled job. */
  actor?: Actor;
  /** Where the action has a time of its own. Otherwise, that of its transaction. */
  at?: Date;
  institutionId: string | null;
  merchantId?: string | null;
  /** The ID of the record that was acted on. */
  subjectId?: string;
  /** By their wire names, and never a secret. A change adds `before` and `after`. */
  details?: Record<string, unknown>;
}

function rowOf(entry: AuditEntry) {
  const { details = {}, subjectId = '' } = entry;
  const texts = Object.values(details).filter((value) => typeof value === 'string');
  return {
    action: entry.action,
    occurred_at: entry.at,
    institution_id: entry.institutionId,
    merchant_id: entry.merchantId,
    actor_id: entry.actor?.userId,
    actor_email: entry.actor?.email,
    subject_id: entry.subjectId,
    details: JSON.stringify(details),
    request_id: entry.actor?.requestId,
    ip_address: entry.actor?.ipAddress,
    search_text: searchTextOf(subjectId, ...texts),
  };
}

/** Pass the action's own transaction, so that neither is stored without the other. */
export function recordAudit(trx: Db, entry: AuditEntry): Promise<void> {
  return recordAudits(trx, [entry]);
}

export function recordAudits(trx: Db, entries: AuditEntry[]): Promise<void> {
  return inChunks(entries, (chunk) =>
    trx.insertInto('audit_log').values(chunk.map(rowOf)).execute(),
  );
}
