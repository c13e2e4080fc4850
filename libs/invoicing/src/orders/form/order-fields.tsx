import { SimpleGrid, Stack, Textarea } from '@mantine/core';
import { IconLock } from '@tabler/icons-react';
import type { Customer, FieldIssue, Product } from '@tajir/contracts';
import { SettingsCard, UpcomingDayField, type SchemaForm } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyField } from '../../shared/currency-field';
import type { FieldErrorProps } from '../../shared/field-error';
import { NotifyField } from '../../shared/notify-field';
import { OutletField } from '../../shared/outlet-field';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { CustomerPicker } from './customer-picker';
import { LineRow } from './line-row';
import classes from './order-form.module.css';
import { withProduct, type DraftLine, type OrderValues } from './order-values';
import { ProductPicker } from './product-picker';
import { RateField } from './rate-field';

interface OrderFieldsProps {
  form: SchemaForm<OrderValues>;
  /** The lines of the order that is being edited. A new one has none. */
  savedLines: DraftLine[];
  issues: readonly FieldIssue[];
  customer?: Customer;
  onCustomerChange: (customer?: Customer) => void;
  onAddCustomer: (typed: string) => void;
}

export function OrderFields(props: OrderFieldsProps) {
  const { form, savedLines, issues, customer, onCustomerChange, onAddCustomer } = props;
  const { t } = useTranslation();
  const { today, institution } = useInvoicingScope();
  const { outletId, currency, items } = form.values;
  const isNew = savedLines.length === 0;
  const hasItems = items.length > 0;
  // The products belong to one outlet and are priced in one currency.
  const locked = {
    readOnly: true,
    variant: 'filled',
    title: t('orders.form.locked'),
    rightSection: <IconLock size={14} aria-hidden />,
  };

  function moveTo(chosen: string | null) {
    if (chosen === null || chosen === outletId) return;
    form.setFieldValue('outletId', chosen);
    onCustomerChange(undefined);
  }

  function add(product: Product) {
    form.setFieldValue('items', (lines) => withProduct(lines, product, savedLines));
  }

  const availableOf = ({ id, stock }: Product) =>
    stock + (savedLines.find(({ itemId }) => itemId === id)?.held ?? 0);

  /** A picker shows a record's name, and not the value that the form keeps. */
  function faultProps(path: 'customerId' | 'items') {
    const input: FieldErrorProps = form.getInputProps(path);
    return { error: input.error, 'data-path': input['data-path'] };
  }

  return (
    <>
      <Section title={t('orders.form.details')}>
        {isNew && (
          <SimpleGrid cols={2}>
            <OutletField
              {...form.getInputProps('outletId')}
              onChange={moveTo}
              {...(hasItems && locked)}
            />
            <CurrencyField {...form.getInputProps('currency')} {...(hasItems && locked)} />
          </SimpleGrid>
        )}
        <CustomerPicker
          {...faultProps('customerId')}
          outletId={outletId}
          customer={customer}
          onPick={onCustomerChange}
          onAdd={onAddCustomer}
        />
      </Section>

      <Section title={t('orders.items')}>
        {hasItems && (
          <ul className={classes.lines}>
            {items.map((line, index) => (
              <LineRow key={`${index} ${line.itemId}`} form={form} line={line} index={index} />
            ))}
          </ul>
        )}
        <ProductPicker
          {...faultProps('items')}
          outletId={outletId}
          currency={currency}
          availableOf={availableOf}
          onPick={add}
        />
        <SimpleGrid cols={2}>
          <RateField form={form} name="discount" issues={issues} />
          <RateField form={form} name="tax" issues={issues} />
        </SimpleGrid>
      </Section>

      <Section title={t('orders.form.payment')}>
        <UpcomingDayField
          {...form.getInputProps('expiresOn')}
          label={t('orders.form.dueDate')}
          description={t('orders.form.dueHint')}
          today={today}
          weekend={institution.weekend}
        />
        <NotifyField {...form.getInputProps('notificationType')} />
        <Textarea
          {...form.getInputProps('note')}
          label={t('orders.note')}
          placeholder={t('orders.form.noteHint')}
          rows={2}
        />
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <SettingsCard title={title}>
      <Stack>{children}</Stack>
    </SettingsCard>
  );
}
