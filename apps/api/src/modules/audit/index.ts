export type { AuditAction, AuditEvent } from './audit-action';
export { changesBetween } from './changes-between';
export { recordAudit, type Actor } from './record-audit';
