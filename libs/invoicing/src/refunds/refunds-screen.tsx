import { call, download } from '@tajir/api-client';
import {
  PAYMENT_METHODS,
  REFUND_STATUSES,
  RefundCriteria,
  refundEndpoints,
  refundsReport,
  type Refund,
} from '@tajir/contracts';
import { choiceFilter, ListView, useList, useReportWords, type ReportCells } from '@tajir/data-kit';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { loadRefund, RefundDetail } from './refund-detail';
import { RefundStatusBadge } from './refund-status-badge';

type RefundColumn = (typeof refundsReport.columns)[number]['key'];

const CELLS: ReportCells<RefundColumn, Refund> = {
  status: ({ status }) => <RefundStatusBadge status={status} />,
};

export function RefundsScreen() {
  const { t } = useTranslation();
  const words = useReportWords<string>(refundsReport);
  const { query: scope, outletName } = useInvoicingScope();

  const list = useList<RefundColumn, Refund, RefundCriteria>({
    report: refundsReport,
    schema: RefundCriteria,
    source: {
      key: scope,
      loadPage: (request, signal) =>
        call(refundEndpoints.listRefunds, { query: { ...scope, ...request } }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(refundEndpoints.exportRefunds, {
          query: { type: format },
          body: { ...scope, ...criteria, ...layout },
        }),
    },
    dates: { label: words.header('createdAt') },
    filters: [
      choiceFilter(words, 'status', REFUND_STATUSES),
      choiceFilter(words, 'method', PAYMENT_METHODS),
      { kind: 'currency', field: 'currency', label: words.header('currency') },
    ],
  });

  return (
    <>
      <PageHeader
        title={t('shell.navigation.refunds')}
        description={outletName ? <bdi>{outletName}</bdi> : t('refunds.description')}
      />
      <ListView
        list={list}
        cells={CELLS}
        texts={{ search: t('refunds.search'), ...t('refunds.empty', { returnObjects: true }) }}
        detail={{
          title: t('refunds.detail.title'),
          load: (id, signal) => loadRefund(id, { signal }),
          render: (refund) => <RefundDetail loaded={refund} onChanged={list.reload} />,
        }}
      />
    </>
  );
}
