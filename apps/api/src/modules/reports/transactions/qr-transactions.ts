import { qrTransactionsReport, type TransactionCriteria } from '@tajir/contracts';
import type { Asking } from '../serving/served-report';
import { transactions } from './served-transactions';

export const qrTransactions = {
  ...transactions,
  definition: qrTransactionsReport,
  select: (asking: Asking, criteria: TransactionCriteria) =>
    transactions.select(asking, criteria, 'qr'),
};
