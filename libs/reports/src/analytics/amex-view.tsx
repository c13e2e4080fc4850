import { call } from '@tajir/api-client';
import { amexTransactionsReport, analyticsEndpoints } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { TransactionsView } from '../transactions/transactions-view';
import { outletsOf, type AnalyticsViewProps } from './analytics-scope';

const { listMerchantAmexTransactions, listOutletsAmexTransactions } = analyticsEndpoints;

export function AmexView({ scope }: AnalyticsViewProps) {
  const { t } = useTranslation();
  const outlets = outletsOf(scope);

  return (
    <TransactionsView
      scope={scope}
      variant={{
        report: amexTransactionsReport,
        fixedField: 'cardType',
        loadPage(request, signal) {
          const body = { ...request, ...scope };
          return outlets
            ? call(
                listOutletsAmexTransactions,
                { query: {}, body: { ...body, outlets } },
                { signal },
              )
            : call(listMerchantAmexTransactions, { query: {}, body }, { signal });
        },
        empty: t('analytics.amexEmpty', { returnObjects: true }),
      }}
    />
  );
}
