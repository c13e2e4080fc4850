export { QrTransactionsScreen as default } from '@tajir/reports';
