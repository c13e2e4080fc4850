import { Button, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { NewOrder, orderEndpoints, type Customer, type OrderDetail } from '@tajir/contracts';
import { useIdempotencyKey } from '@tajir/data-kit';
import { DiscardGuard, FormFailure, showToast, useSchemaForm, useEditor } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import * as v from 'valibot';
import { CustomerDialog } from '../../customers/customer-dialog';
import { guessDetails } from '../../customers/guess-details';
import { changedFields } from '../../shared/changed-fields';
import { FieldError } from '../../shared/field-error';
import { FormWithSummary } from '../../shared/form-with-summary';
import { rememberChoices } from '../../shared/invoicing-slice';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { isMerged } from '../order-sums';
import { sumsOfDraft } from './draft-sums';
import { OrderFields } from './order-fields';
import { OrderPreview } from './order-preview';
import { blankValues, valuesOfOrder } from './order-values';

interface OrderFormProps {
  /** The order to edit. Without it, a new one is issued. */
  order?: OrderDetail;
  firstCustomer?: Customer;
}

export function OrderForm({ order, firstCustomer }: OrderFormProps) {
  const { t } = useTranslation();
  const { defaults, today, permissions } = useInvoicingScope();
  const [initialValues] = useState(() =>
    order ? valuesOfOrder(order) : blankValues(defaults, today, firstCustomer),
  );
  const form = useSchemaForm({ schema: NewOrder, initialValues });
  const { keyFor } = useIdempotencyKey();
  const [customer, setCustomer] = useState(firstCustomer);
  const [soughtCustomer, setSoughtCustomer] = useState('');
  const [savedId, setSavedId] = useState<string>();
  const customerEditor = useEditor<Customer>();

  // Leaving by a render takes the guard away first, so that it has nothing to ask.
  if (savedId) return <Navigate to={`/orders/${savedId}`} replace />;

  const { outletId, currency, notificationType, expiresOn } = form.values;
  const sums = sumsOfDraft(form.values, permissions.surcharges);

  function changeCustomer(chosen?: Customer) {
    setCustomer(chosen);
    form.setFieldValue('customerId', chosen?.id ?? '');
  }

  function addCustomer(typed: string) {
    setSoughtCustomer(typed);
    customerEditor.add();
  }

  async function issue(body: NewOrder) {
    const { id } = await call(orderEndpoints.createOrder, { body, idempotencyKey: keyFor(body) });
    rememberChoices({ outletId, currency, notificationType });
    showToast(t('orders.form.issued'));
    setSavedId(id);
  }

  async function edit({ id }: OrderDetail, fields: NewOrder) {
    const changes = changedFields(v.parse(NewOrder, initialValues), fields);
    await call(orderEndpoints.updateOrder, { body: { ...changes, id, status: 'PENDING' } });
    showToast(t('orders.form.saved'));
    setSavedId(id);
  }

  const summary = (
    <OrderPreview customer={customer} expiresOn={expiresOn} sums={sums}>
      <FieldError {...form.getInputProps('total')} />
      <Stack gap="xs" mt="md">
        <FormFailure>{form.failure}</FormFailure>
        <Button type="submit" loading={form.submitting}>
          {order
            ? t('common.save')
            : t(`orders.form.${notificationType === 'none' ? 'issue' : 'send'}`)}
        </Button>
        <Text size="xs" c="dimmed">
          {t(order ? 'orders.form.editConsequence' : 'orders.form.issueConsequence')}
          {order && isMerged(order) && ` ${t('orders.link.endsMerged')}`}
        </Text>
      </Stack>
    </OrderPreview>
  );

  return (
    <>
      <FormWithSummary
        summary={summary}
        onSubmit={form.submit((fields) => (order ? edit(order, fields) : issue(fields)))}
      >
        <OrderFields
          form={form}
          savedLines={initialValues.items}
          issues={sums.issues}
          customer={customer}
          onCustomerChange={changeCustomer}
          onAddCustomer={addCustomer}
        />
      </FormWithSummary>

      {/* Outside the form, which would otherwise hear this one's submit. */}
      <CustomerDialog
        editor={customerEditor}
        known={{ outletId, ...guessDetails(soughtCustomer) }}
        onSaved={changeCustomer}
      />
      <DiscardGuard isEdited={form.isDirty()} consequence={t('orders.form.discardConsequence')} />
    </>
  );
}
