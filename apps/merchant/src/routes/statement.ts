export { StatementScreen as default } from '@tajir/reports';
