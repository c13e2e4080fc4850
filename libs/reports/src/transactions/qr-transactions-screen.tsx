import {
  qrTransactionsReport,
  transactionCalls,
  type TransactionCriteria,
  type TransactionColumn,
} from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { OwnReport } from '../scope/own-report';
import type { ScopedViewProps } from '../scope/report-scope';
import { reportSource } from '../scope/report-source';
import { TransactionsView } from './transactions-view';

function QrTransactionsView(props: ScopedViewProps) {
  const { t } = useTranslation();
  const all = reportSource<TransactionColumn, typeof transactionCalls, TransactionCriteria>(
    qrTransactionsReport,
    transactionCalls,
    props.scope,
  );

  return (
    <TransactionsView
      {...props}
      variant={{
        report: qrTransactionsReport,
        fixedField: 'source',
        loadPage: (request, signal) =>
          all.loadPage(
            { ...request, filters: { ...request.filters, source: { eq: 'qr' } } },
            signal,
          ),
        empty: t('transactions.qrEmpty', { returnObjects: true }),
      }}
    />
  );
}

export const QrTransactionsScreen = () => (
  <OwnReport report={qrTransactionsReport} View={QrTransactionsView} />
);
