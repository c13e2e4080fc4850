import type { Generated, JSONColumnType } from 'kysely';

interface AuditLogTable {
  id: Generated<string>;
  occurred_at: Generated<Date>;
  action: string;
  institution_id: string | null;
  merchant_id: string | null;
  actor_id: string | null;
  actor_email: string | null;
  subject_id: string | null;
  details: JSONColumnType<Record<string, unknown>>;
  request_id: string | null;
  ip_address: string | null;
  search_text: string;
}

export interface AuditTables {
  audit_log: AuditLogTable;
}
