export { recordAudit, type Actor } from './record-audit';
