import { transactionsReport } from '@tajir/contracts';
import { inOrder } from '../../../platform/database/keyset';
import type { ReportSource } from '../export/report-source';
import { matchesTransactions } from './conditions';
import type { Selection } from './selection';
import { toTransaction, transactionOrder, transactionRows } from './transaction-rows';
import { transactionTotals } from './transaction-totals';

/** The rows and totals that the list shows for this selection, for an export. */
export function transactionsSource(selection: Selection): ReportSource {
  return {
    definition: transactionsReport,
    scope: selection.scope,
    criteria: selection.criteria,

    async readSummary({ db }) {
      const totals = await transactionTotals(db, selection);
      return { rows: totals.reduce((count, { rows }) => count + rows, 0), totals };
    },

    async *readRows(snapshot) {
      const query = transactionRows(snapshot.db).where(matchesTransactions(selection));
      const ordered = inOrder(query, transactionOrder(selection.criteria));
      for await (const rows of snapshot.inBatches(ordered)) yield rows.map(toTransaction);
    },
  };
}
