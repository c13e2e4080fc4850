import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { call, download } from '@tajir/api-client';
import { fullName } from '@tajir/auth-session';
import {
  CustomerCriteria,
  customerEndpoints,
  customersReport,
  type Customer,
} from '@tajir/contracts';
import { ImportButton, ListView, useList } from '@tajir/data-kit';
import { PageHeader, useEditor } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { NotEnabledNotice } from '../shared/not-enabled-notice';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import { useMenuColumn } from '../shared/use-menu-column';
import { CustomerDialog } from './customer-dialog';
import { useCustomerDeletion } from './use-customer-deletion';

export function CustomersScreen() {
  const { t } = useTranslation();
  const { query: scope, outlets, outletName, may } = useInvoicingScope();
  const list = useList({
    report: customersReport,
    schema: CustomerCriteria,
    source: {
      key: scope,
      loadPage: (request, signal) =>
        call(customerEndpoints.listCustomers, { query: { ...scope, ...request } }, { signal }),
      download: (criteria, { format, ...layout }) =>
        download(customerEndpoints.exportCustomers, {
          query: { type: format },
          body: { ...scope, ...criteria, ...layout },
        }),
    },
  });
  const editor = useEditor<Customer>();
  const deletion = useCustomerDeletion(list.reload);

  const maySell = may('invoicing:sell');
  const menuColumn = useMenuColumn<Customer>({
    nameOf: fullName,
    onEdit: editor.edit,
    onDelete: deletion.ask,
  });
  const addButton = maySell && outlets.length > 0 && (
    <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={editor.add}>
      {t('customers.new')}
    </Button>
  );

  return (
    <>
      <PageHeader
        title={t('shell.navigation.customers')}
        description={outletName ? <bdi>{outletName}</bdi> : t('customers.description')}
        actions={
          addButton && (
            <>
              <ImportButton listPath="/customers" />
              {addButton}
            </>
          )
        }
      />
      <NotEnabledNotice refusal="INVOICING_NOT_ENABLED" />
      <ListView
        list={list}
        texts={t('customers.list', { returnObjects: true })}
        rowLink={({ id }) => `/customers/${id}`}
        firstAction={addButton}
        lastColumn={maySell ? menuColumn : undefined}
      />
      <CustomerDialog editor={editor} onSaved={list.reload} />
      {deletion.dialog}
    </>
  );
}
