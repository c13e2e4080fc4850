export { MerchantTransactionsScreen as default } from '@tajir/reports';
