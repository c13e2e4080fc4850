import { transactionsReport, type Transaction, type TransactionCriteria } from '@tajir/contracts';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import type { ServedRecords, ServedReport } from '../serving/served-report';
import { matchesTransactions } from './conditions';
import { selectTransactions, type TransactionKind } from './selection';
import { toTransaction, transactionOrder, transactionRows } from './transaction-rows';
import { transactionTotals } from './transaction-totals';

export const transactions: ServedReport<TransactionCriteria, Transaction, TransactionKind> &
  ServedRecords<Transaction> = {
  definition: transactionsReport,
  permission: 'transactions:read',

  async select(asking, criteria, kind) {
    const selection = { ...(await selectTransactions(asking, criteria)), kind };
    return {
      listing: listingOf({
        rows: (db) => transactionRows(db).where(matchesTransactions(selection)),
        order: transactionOrder(criteria),
        toRecord: toTransaction,
      }),
      totals: (db) => transactionTotals(db, selection),
    };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = transactionRows(services.db).where(isInScope(scope, 't')).where('t.id', '=', id);
    return toTransaction(await query.executeTakeFirstOrThrow(notFound));
  },
};
