import { transactionCalls, TransactionCriteria, transactionsReport } from '@tajir/contracts';
import { ReportView } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { TRANSACTION_CELLS } from './transaction-cells';
import { TransactionDetail } from './transaction-detail';
import { useTransactionFilters } from './use-transaction-filters';

export function TransactionsView({ scope, outletChoices }: ScopedViewProps) {
  const { t } = useTranslation();
  const filters = useTransactionFilters(outletChoices);
  const source = reportSource(transactionsReport, transactionCalls, scope);

  return (
    <ReportView
      report={transactionsReport}
      schema={TransactionCriteria}
      source={source}
      filters={filters}
      cells={TRANSACTION_CELLS}
      detail={{
        title: t('transactions.detail.title'),
        load: source.loadRecord,
        render: (transaction) => <TransactionDetail transaction={transaction} />,
      }}
      texts={{
        search: t('transactions.search'),
        countRows: (count) => t('transactions.count', { count }),
        ...t('transactions.empty', { returnObjects: true }),
      }}
    />
  );
}
