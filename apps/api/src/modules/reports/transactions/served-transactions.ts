import { transactionsReport, type Transaction, type TransactionCriteria } from '@tajir/contracts';
import { allOf, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isSerialId } from '../../../platform/database/ids';
import { inOrder } from '../../../platform/database/keyset';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import { storedRows } from '../export/stored-sheet';
import type { ServedRecords, ServedReport } from '../serving/served-report';
import { matchesTransactions } from './conditions';
import { selectTransactions, type TransactionKind } from './selection';
import { isInSortedSpan } from './sorted-span';
import {
  STORED_COLUMNS,
  toTransaction,
  transactionOrder,
  transactionRows,
} from './transaction-rows';
import { transactionTotals } from './transaction-totals';

export const transactions: ServedReport<TransactionCriteria, Transaction, TransactionKind> &
  ServedRecords<Transaction> = {
  definition: transactionsReport,
  permission: 'transactions:read',

  async select(asking, criteria, kind) {
    const selection = { ...(await selectTransactions(asking, criteria)), kind };
    const matching = matchesTransactions(selection);
    const order = transactionOrder(criteria);
    const listingWhere = (condition: Condition) =>
      listingOf({
        rows: (db) => transactionRows(db).where(condition),
        order,
        toRecord: toTransaction,
      });
    const everyRow = (db: Db) => inOrder(transactionRows(db).where(matching), order);

    return {
      listing: {
        ...listingWhere(matching),
        async page(db, request) {
          const narrowed = allOf([matching, await isInSortedSpan(db, selection)]);
          return listingWhere(narrowed).page(db, request);
        },
      },
      totals: (db) => transactionTotals(db, selection),
      download: { stored: storedRows(everyRow, STORED_COLUMNS) },
    };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = transactionRows(services.db).where(isInScope(scope, 't')).where('t.id', '=', id);
    return toTransaction(await query.executeTakeFirstOrThrow(notFound));
  },
};
