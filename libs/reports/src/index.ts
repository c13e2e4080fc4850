export { MerchantTransactionsScreen } from './transactions/merchant-transactions-screen';
export { TransactionsScreen } from './transactions/transactions-screen';
