export { AuditScreen as default } from '@tajir/administration';
