import { Button, Group, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import { customerEndpoints, type Customer, type CustomerDetail } from '@tajir/contracts';
import { RecordPage, useQuery } from '@tajir/data-kit';
import {
  FormDialog,
  FreeText,
  PageHeader,
  RowMenu,
  SettingsCard,
  StatusBadge,
  useEditor,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { NewOrderButton } from '../orders/new-order-button';
import { OrderList } from '../orders/order-list';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { CustomerBalances } from './customer-balances';
import { CustomerContact } from './customer-contact';
import { CustomerDialog } from './customer-dialog';
import classes from './customers.module.css';
import { MergePayment } from './merge-payment';
import { useCustomerDeletion } from './use-customer-deletion';

interface CustomerPageProps {
  customer: CustomerDetail;
  reload: () => void;
}

export function CustomerScreen() {
  const { t } = useTranslation();
  const { id = '' } = useParams();
  const query = useQuery(id, (signal) =>
    call(customerEndpoints.getCustomer, { params: { id } }, { signal }),
  );

  return (
    <RecordPage back={{ to: '/customers', label: t('shell.navigation.customers') }} query={query}>
      {(customer) => <CustomerPage customer={customer} reload={query.reload} />}
    </RecordPage>
  );
}

function CustomerPage({ customer, reload }: CustomerPageProps) {
  const { t } = useTranslation();
  const { may } = useInvoicingScope();
  const notes = {
    label: t('customers.fields.notes'),
    value: <FreeText>{customer.notes}</FreeText>,
  };

  return (
    <>
      <PageHeader
        title={<bdi>{fullName(customer)}</bdi>}
        description={
          <Group gap="xs">
            <bdi>{customer.outletName}</bdi>
            {customer.deleted && <StatusBadge tone="ended">{t('invoicing.deleted')}</StatusBadge>}
          </Group>
        }
        actions={
          may('invoicing:sell') &&
          !customer.deleted && <CustomerActions customer={customer} reload={reload} />
        }
      />
      <div className={classes.overview}>
        <SettingsCard title={t('customers.balance.title')}>
          <CustomerBalances balances={customer.balances} />
        </SettingsCard>
        <SettingsCard title={t('customers.contact')}>
          <CustomerContact customer={customer} more={customer.notes ? [notes] : []} />
        </SettingsCard>
      </div>
      <Title order={2} size="h3" mt="xl" mb="xs">
        {t('shell.navigation.orders')}
      </Title>
      <OrderList customerId={customer.id} />
    </>
  );
}

function CustomerActions({ customer, reload }: CustomerPageProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { permissions, isEnabledAt } = useInvoicingScope();
  const editor = useEditor<Customer>();
  const deletion = useCustomerDeletion(() => void navigate('/customers', { replace: true }));
  const [isMerging, merging] = useDisclosure();

  const canInvoice = isEnabledAt(customer.outletId);
  const mergeable = customer.balances
    .filter(({ openOrders }) => openOrders > 1)
    .map(({ currency }) => currency);

  return (
    <>
      <Button variant="default" onClick={() => editor.edit(customer)}>
        {t('invoicing.edit')}
      </Button>
      {canInvoice && permissions.isMergedPaymentEnabled && mergeable.length > 0 && (
        <Button variant="default" onClick={merging.open}>
          {t('customers.merge.title')}
        </Button>
      )}
      {canInvoice && <NewOrderButton customerId={customer.id} />}
      <RowMenu
        label={t('invoicing.moreActions')}
        actions={[
          {
            label: t('customers.deletion.confirm'),
            onClick: () => deletion.ask(customer),
            isDestructive: true,
          },
        ]}
      />

      <CustomerDialog editor={editor} onSaved={reload} />
      {deletion.dialog}
      <FormDialog
        opened={isMerging}
        title={t('customers.merge.title')}
        onClose={merging.close}
        width={520}
      >
        <MergePayment customer={customer} currencies={mergeable} onClose={merging.close} />
      </FormDialog>
    </>
  );
}
