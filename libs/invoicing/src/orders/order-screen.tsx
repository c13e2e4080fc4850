import { Anchor, Skeleton, Stack, Text, Title } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { customerEndpoints, orderEndpoints, type OrderDetail } from '@tajir/contracts';
import { RecordColumns, RecordPage, useQuery } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import {
  ErrorState,
  FreeText,
  Identifier,
  Money,
  PageHeader,
  SettingsCard,
  showToast,
  StatusBadge,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { CustomerContact } from '../customers/customer-contact';
import { ActivityTimeline } from '../payments/activity-timeline';
import { PaymentList } from '../payments/payment-list';
import { useLiveRecord } from '../payments/use-live-record';
import { OrderActions, type OrderProps } from './order-actions';
import { OrderLines } from './order-lines';
import { OrderLinkCard } from './order-link-card';
import { OrderStatusBadge } from './order-status-badge';
import { wasPaid } from './order-sums';
import classes from './orders.module.css';

const isAwaitingNews = ({ status, payments }: OrderDetail) =>
  status === 'PENDING' ||
  payments.some(({ refunds }) => refunds.some((refund) => refund.status === 'PENDING'));

export function OrderScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(id, (signal) =>
    call(orderEndpoints.getOrder, { params: { id } }, { signal }),
  );

  return (
    <RecordPage back={{ to: '/orders', label: t('shell.navigation.orders') }} query={query}>
      {(order) => <OrderPage loaded={order} />}
    </RecordPage>
  );
}

function OrderPage({ loaded }: { loaded: OrderDetail }) {
  const { t } = useTranslation();
  const { record: order, refresh: reload } = useLiveRecord(
    loaded,
    () => call(orderEndpoints.getOrder, { params: { id: loaded.id } }, { silent: true }),
    {
      isAwaited: isAwaitingNews,
      onChanged({ paymentMethod }, before) {
        if (paymentMethod === 'card' && !wasPaid(before)) showToast(t('orders.justPaid'));
      },
    },
  );
  const { id, status, link, payments, note, timeline, currency } = order;

  return (
    <>
      <OrderHeader order={order} reload={reload} />
      <RecordColumns>
        <Stack gap="lg">
          {status === 'PENDING' && link && (
            <OrderLinkCard order={order} link={link} reload={reload} />
          )}
          <SettingsCard title={t('orders.items')}>
            <OrderLines order={order} />
          </SettingsCard>
          {payments.length > 0 && (
            <section aria-label={t('orders.payments')}>
              <Title order={2} size="h3" mb="xs">
                {t('orders.payments')}
              </Title>
              <PaymentList
                payments={payments}
                orderId={id}
                payerName={order.customerName}
                onChanged={reload}
              />
            </section>
          )}
        </Stack>
        <Stack gap="lg">
          <CustomerCard order={order} />
          {note && (
            <SettingsCard title={t('orders.note')}>
              <Text size="sm">
                <FreeText>{note}</FreeText>
              </Text>
            </SettingsCard>
          )}
          <SettingsCard title={t('orders.timeline')}>
            <ActivityTimeline timeline={timeline} currency={currency} />
          </SettingsCard>
        </Stack>
      </RecordColumns>
    </>
  );
}

function OrderHeader({ order, reload }: OrderProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { formatDay, formatInstant } = useFormat();
  const { status, paymentDate, paymentMethod } = order;

  function when() {
    if (paymentDate && paymentMethod) {
      return t(`orders.paidOn.${paymentMethod}`, {
        date: formatInstant(paymentDate, { timeZone }),
      });
    }
    if (status === 'PENDING') return t('orders.dueOn', { date: formatDay(order.expiresOn) });
    return t('orders.issuedOn', { date: formatInstant(order.createdAt, { timeZone }) });
  }

  return (
    <PageHeader
      title={
        <>
          <span className={classes.overline}>
            {t('orders.one')} <Identifier value={order.label} />
          </span>{' '}
          <span className={classes.headline}>
            <Money amount={order.total} currency={order.currency} />{' '}
            {order.deleted ? (
              <StatusBadge tone="ended">{t('invoicing.deleted')}</StatusBadge>
            ) : (
              <OrderStatusBadge status={status} />
            )}
          </span>
        </>
      }
      description={
        <>
          {when()} · <bdi>{order.outletName}</bdi>
        </>
      }
      actions={<OrderActions order={order} reload={reload} />}
    />
  );
}

function CustomerCard({ order: { customerId: id, customerName } }: { order: OrderDetail }) {
  const { t } = useTranslation();
  const { data, errorMessage, isLoading, reload } = useQuery(id, (signal) =>
    call(customerEndpoints.getCustomer, { params: { id } }, { signal }),
  );
  const name = {
    label: t('customers.name'),
    value: (
      <Anchor component={Link} to={`/customers/${id}`} inherit fw={500}>
        <bdi>{customerName}</bdi>
      </Anchor>
    ),
  };

  return (
    <SettingsCard title={t('orders.customer')}>
      {data && <CustomerContact customer={data} lead={[name]} />}
      {isLoading && <Skeleton h={170} aria-busy />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
    </SettingsCard>
  );
}
