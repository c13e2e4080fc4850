export { StaffTransactionsScreen as default } from '@tajir/reports';
