import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  TransactionCriteria,
  transactionEndpoints,
  transactionsReport,
  type Outlet,
} from '@tajir/contracts';
import { ReportView } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import { TRANSACTION_CELLS } from './transaction-cells';
import { TransactionDetail } from './transaction-detail';
import { transactionSource } from './transaction-source';
import { useTransactionFilters } from './use-transaction-filters';

interface TransactionsViewProps {
  merchantId: string;
  /** Narrows the whole report to one outlet. */
  outletId?: string;
  /** What the outlet chip offers. Without it, there is no such chip. */
  outletChoices?: readonly Outlet[];
}

export function TransactionsView({ merchantId, outletId, outletChoices }: TransactionsViewProps) {
  const { t } = useTranslation();
  const { env } = useSession().institution;
  const filters = useTransactionFilters(outletChoices);

  return (
    <ReportView
      report={transactionsReport}
      schema={TransactionCriteria}
      source={transactionSource({ env, merchantId, outletId })}
      filters={filters}
      cells={TRANSACTION_CELLS}
      detail={{
        title: t('transactions.detail.title'),
        load: (id, signal) =>
          call(
            transactionEndpoints.getTransaction,
            { params: { id }, query: { merchantId } },
            { signal },
          ),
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
