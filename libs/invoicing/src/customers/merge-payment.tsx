import { Button, Checkbox, Group, Select, Skeleton, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import {
  INVOICING_RULES,
  LIMITS,
  orderEndpoints,
  type Customer,
  type Order,
  type PaymentLink,
} from '@tajir/contracts';
import { useIdempotencyKey, useQuery } from '@tajir/data-kit';
import { sumOf, toDecimal } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import {
  DetailHeadline,
  DetailList,
  DialogForm,
  ErrorState,
  Identifier,
  Money,
  useSchemaForm,
} from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkShare } from '../links/link-share';
import { LinkStatusBadge } from '../links/link-status-badge';
import { minorOf, surchargeOn } from '../orders/order-sums';
import { FieldError } from '../shared/field-error';
import { NotifyField } from '../shared/notify-field';
import { useInvoicingScope } from '../shared/use-invoicing-scope';
import classes from './customers.module.css';

interface MergePaymentProps {
  customer: Customer;
  /** Those in which the customer has more than one open order. */
  currencies: string[];
  onClose: () => void;
}

/** Makes one link for several of a customer's open orders, and then offers it for sharing. */
export function MergePayment({ customer, currencies, onClose }: MergePaymentProps) {
  const { t } = useTranslation();
  const [currency, setCurrency] = useState(currencies[0] ?? '');
  const [link, setLink] = useState<PaymentLink>();
  const { data: orders, errorMessage, isLoading, reload } = useOpenOrders(customer, currency);

  if (link) return <MergedLink link={link} onClose={onClose} />;

  return (
    <Stack>
      <Text c="dimmed">{t('customers.merge.explanation')}</Text>
      {currencies.length > 1 && (
        <Select
          label={t('invoicing.currency')}
          data={currencies}
          value={currency}
          onChange={(chosen) => setCurrency(chosen ?? currency)}
          allowDeselect={false}
        />
      )}
      {isLoading && <Skeleton h={260} aria-busy />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
      {orders && (
        <MergeForm orders={orders} currency={currency} onMerged={setLink} onCancel={onClose} />
      )}
    </Stack>
  );
}

function useOpenOrders({ id, merchantId }: Customer, currency: string) {
  return useQuery([id, currency], async (signal) => {
    const filters = {
      customerId: { eq: id },
      currency: { eq: currency },
      status: { eq: 'PENDING' },
    } as const;
    const query = { merchantId, filters, sort: 'createdAt', limit: LIMITS.pageRows } as const;
    return (await call(orderEndpoints.listOrders, { query }, { signal })).data;
  });
}

interface MergeFormProps {
  orders: Order[];
  currency: string;
  onMerged: (link: PaymentLink) => void;
  onCancel: () => void;
}

function MergeForm({ orders, currency, onMerged, onCancel }: MergeFormProps) {
  const { t } = useTranslation();
  const { defaults, permissions } = useInvoicingScope();
  const { formatDay } = useFormat();
  const { keyFor } = useIdempotencyKey();
  const form = useSchemaForm({
    schema: orderEndpoints.mergeOrders.body,
    initialValues: {
      orderIds: orders.slice(0, INVOICING_RULES.mergedOrders).map(({ id }) => id),
      notificationType: defaults.notificationType,
    },
  });

  const chosen = orders.filter(({ id }) => form.values.orderIds.includes(id));
  const totalMinor = sumOf(chosen.map(({ total }) => minorOf(total, currency)));
  const surchargeMinor = surchargeOn(totalMinor, currency, permissions.surcharges);
  const money = (minor: bigint) => (
    <Money amount={toDecimal(minor, currency)} currency={currency} />
  );

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(async (body) =>
        onMerged(await call(orderEndpoints.mergeOrders, { body, idempotencyKey: keyFor(body) })),
      )}
      submitLabel={t('customers.merge.submit')}
      onCancel={onCancel}
    >
      <Checkbox.Group
        label={t('customers.merge.orders')}
        value={form.values.orderIds}
        onChange={(ids) => form.setFieldValue('orderIds', ids)}
      >
        <div className={classes.choices}>
          {orders.map(({ id, label, total, expiresOn }) => (
            <label key={id} className={classes.choice}>
              <Checkbox value={id} radius="xs" />
              <span>
                <Identifier value={label} />{' '}
                <Text span size="xs" c="dimmed" ms="xs">
                  {t('orders.dueOn', { date: formatDay(expiresOn) })}
                </Text>
              </span>
              <Money amount={total} currency={currency} />
            </label>
          ))}
        </div>
        <FieldError {...form.getInputProps('orderIds')} />
      </Checkbox.Group>
      <DetailList
        variant="sum"
        items={[
          ...(surchargeMinor > 0n
            ? [{ label: t('orders.sums.surcharge'), value: money(surchargeMinor) }]
            : []),
          { label: t('orders.sums.charged'), value: money(totalMinor + surchargeMinor) },
        ]}
      />
      <NotifyField {...form.getInputProps('notificationType')} />
    </DialogForm>
  );
}

function MergedLink({ link, onClose }: { link: PaymentLink; onClose: () => void }) {
  const { t } = useTranslation();
  const [wasSent, setWasSent] = useState(link.notificationType !== 'none');

  return (
    <Stack>
      <div role="status">
        <DetailHeadline status={<LinkStatusBadge link={link} />}>
          <Money amount={link.total} currency={link.currency} />
        </DetailHeadline>
        <Text c="dimmed">{t(`customers.merge.${wasSent ? 'sent' : 'made'}`)}</Text>
      </div>
      <LinkShare link={link} onSent={() => setWasSent(true)} />
      <Group justify="flex-end" mt="xs">
        <Button variant="default" onClick={onClose} autoFocus>
          {t('common.close')}
        </Button>
      </Group>
    </Stack>
  );
}
