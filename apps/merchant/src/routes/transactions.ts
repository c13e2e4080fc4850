export { TransactionsScreen as default } from '@tajir/reports';
