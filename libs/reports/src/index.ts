export * from './transactions/transactions-screens';
