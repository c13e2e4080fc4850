import { call, download } from '@tajir/api-client';
import {
  ORDER_STATUSES,
  OrderCriteria,
  orderEndpoints,
  ordersReport,
  type Order,
} from '@tajir/contracts';
import { choiceFilter, ListView, useList, useReportWords, type ReportCells } from '@tajir/data-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { OrderStatusBadge } from './order-status-badge';

type OrderColumn = (typeof ordersReport.columns)[number]['key'];

const CELLS: ReportCells<OrderColumn, Order> = {
  status: ({ status }) => <OrderStatusBadge status={status} />,
};

/** On a customer's page, every row would repeat their name and outlet. */
const customersOrdersReport = {
  ...ordersReport,
  mainColumns: ['label', 'createdAt', 'expiresOn', 'status', 'total'],
} as const;

interface OrderListProps {
  /** Lists one customer's orders, whichever outlet is selected. */
  customerId?: string;
  firstAction?: ReactNode;
}

export function OrderList({ customerId, firstAction }: OrderListProps) {
  const { t } = useTranslation();
  const words = useReportWords(ordersReport);
  const { query: scope, merchantId } = useInvoicingScope();

  const scoped = <Criteria extends OrderCriteria>(criteria: Criteria) =>
    customerId
      ? {
          merchantId,
          ...criteria,
          filters: { ...criteria.filters, customerId: { eq: customerId } },
        }
      : { ...scope, ...criteria };

  const list = useList<OrderColumn, Order, OrderCriteria>({
    report: customerId ? customersOrdersReport : ordersReport,
    schema: OrderCriteria,
    source: {
      key: customerId ?? scope,
      loadPage: (request, signal) =>
        call(orderEndpoints.listOrders, { query: scoped(request) }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(orderEndpoints.exportOrders, {
          query: { type: format },
          body: { ...scoped(criteria), ...layout },
        }),
    },
    dates: { label: words.header('createdAt') },
    filters: [
      choiceFilter(words, 'status', ORDER_STATUSES),
      { kind: 'currency', field: 'currency', label: t('invoicing.currency') },
      { kind: 'text', field: 'sku', label: t('orders.productSku') },
    ],
  });

  return (
    <ListView
      list={list}
      cells={CELLS}
      texts={t('orders.list', { returnObjects: true })}
      rowLink={({ id }) => `/orders/${id}`}
      firstAction={firstAction}
    />
  );
}
