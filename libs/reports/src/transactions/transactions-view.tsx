import {
  transactionCalls,
  TransactionCriteria,
  transactionsReport,
  type ReportDefinition,
  type Transaction,
  type TransactionColumn,
  type TransactionFilters,
} from '@tajir/contracts';
import { ReportView, type ReportSource, type ReportTexts } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { reportFor, type ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { TRANSACTION_CELLS } from './transaction-cells';
import { TransactionDetail } from './transaction-detail';
import { useTransactionFilters } from './use-transaction-filters';

/** The transactions report, or one that is a fixed part of it. */
interface TransactionsVariant {
  report: ReportDefinition<TransactionColumn>;
  /** The filter that it settles for itself, which then has no chip. */
  fixedField?: keyof TransactionFilters;
  loadPage?: ReportSource<TransactionColumn, Transaction, TransactionCriteria>['loadPage'];
  empty?: Omit<ReportTexts, 'search'>;
}

interface TransactionsViewProps extends ScopedViewProps {
  variant?: TransactionsVariant;
}

export function TransactionsView({ scope, outletChoices, variant }: TransactionsViewProps) {
  const { report = transactionsReport, fixedField, loadPage, empty } = variant ?? {};
  const { t } = useTranslation();
  const filters = useTransactionFilters(outletChoices);
  const source = reportSource(report, transactionCalls, scope);

  return (
    <ReportView
      report={reportFor(report, scope)}
      schema={TransactionCriteria}
      source={loadPage ? { ...source, loadPage } : source}
      filters={filters.filter(({ field }) => field !== fixedField)}
      cells={TRANSACTION_CELLS}
      detail={{
        title: t('transactions.detail.title'),
        load: source.loadRecord,
        render: (transaction) => <TransactionDetail transaction={transaction} />,
      }}
      texts={{
        search: t('transactions.search'),
        countRows: (count) => t('transactions.count', { count }),
        ...(empty ?? t('transactions.empty', { returnObjects: true })),
      }}
    />
  );
}
