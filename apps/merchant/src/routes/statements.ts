export { StatementsScreen as default } from '@tajir/reports';
