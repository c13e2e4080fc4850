export type { AuditAction, AuditEvent } from './audit-action';
export { changesBetween } from './changes-between';
export { recordAudit, recordAudits, type Actor } from './record-audit';
