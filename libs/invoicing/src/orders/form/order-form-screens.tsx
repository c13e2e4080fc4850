import { IconLock } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { customerEndpoints, orderEndpoints } from '@tajir/contracts';
import { RecordPage, useAddress, useQuery } from '@tajir/data-kit';
import { EmptyState, Identifier, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { NotEnabledNotice } from '../../shared/not-enabled-notice';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { OrderForm } from './order-form';

const getCustomer = (id: string, signal: AbortSignal) =>
  call(customerEndpoints.getCustomer, { params: { id } }, { signal });

/** `?customer=<id>` starts the order for that customer. */
export function NewOrderScreen() {
  const { t } = useTranslation();
  const { outlets } = useInvoicingScope();
  // Once shown, the form stays, lest a move of the shell's selector throw away what was typed.
  const [hasOutlet, setHasOutlet] = useState(false);
  if (outlets.length > 0 && !hasOutlet) setHasOutlet(true);

  const customerId = useAddress().params.get('customer');
  const query = useQuery([customerId], async (signal) => ({
    customer: customerId ? await getCustomer(customerId, signal) : undefined,
  }));

  return (
    <RecordPage back={{ to: '/orders', label: t('shell.navigation.orders') }} query={query}>
      {({ customer }) => (
        <>
          <PageHeader title={t('orders.new')} />
          {hasOutlet || customer ? (
            <OrderForm firstCustomer={customer} />
          ) : (
            <NotEnabledNotice refusal="ORDERS_NOT_ENABLED" />
          )}
        </>
      )}
    </RecordPage>
  );
}

export function EditOrderScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(id, async (signal) => {
    const order = await call(orderEndpoints.getOrder, { params: { id } }, { signal });
    return { order, customer: await getCustomer(order.customerId, signal) };
  });

  return (
    <RecordPage back={{ to: `/orders/${id}`, label: t('orders.form.back') }} query={query}>
      {({ order, customer }) =>
        order.status === 'PENDING' ? (
          <>
            <PageHeader
              title={t('orders.edit')}
              description={
                <>
                  <Identifier value={order.label} /> · <bdi>{order.outletName}</bdi>
                </>
              }
            />
            <OrderForm order={order} firstCustomer={customer} />
          </>
        ) : (
          <EmptyState
            isPage
            icon={IconLock}
            title={t('orders.form.notEditable')}
            description={t('errors.ORDER_NOT_PENDING')}
          />
        )
      }
    </RecordPage>
  );
}
