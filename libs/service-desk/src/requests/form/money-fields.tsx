import { Group, Select, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { requestEndpoints, transactionEndpoints, type Transaction } from '@tajir/contracts';
import { SearchPicker, useQuery } from '@tajir/data-kit';
import { isolated } from '@tajir/domain';
import { formatFigure } from '@tajir/i18n';
import { AmountField, DateTime, DottedLine, Money } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PICKER_ROWS, TerminalField } from './place-fields';
import type { RequestForm } from './use-request-form';

const spelled = (amount: string, currency: string) =>
  `${formatFigure(amount, currency)} ${currency}`;

const saleLine = ({ amount, currency, cardNumber, rrn }: Transaction) =>
  isolated([spelled(amount, currency), cardNumber, rrn].filter(Boolean).join(' · '));

function SaleOption({ sale }: { sale: Transaction }) {
  const { timeZone } = useSession().institution;

  return (
    <div>
      <Text size="sm" fw={500}>
        <Money amount={sale.amount} currency={sale.currency} />
      </Text>
      <DottedLine
        parts={[
          <DateTime value={sale.transactionDate} timeZone={timeZone} />,
          sale.cardNumber,
          sale.rrn,
        ]}
      />
    </div>
  );
}

export function RefundFields({ form }: { form: RequestForm }) {
  const { t } = useTranslation();
  const merchantId = useSession().merchantId ?? '';
  const [sale, setSale] = useState<Transaction>();
  const { data: maximum } = useQuery(sale?.id ?? null, async (signal) => {
    const request = { params: { id: sale?.id ?? '' }, query: { merchantId } };
    return call(requestEndpoints.getRefundableAmount, request, { signal });
  });

  async function find(search: string, signal: AbortSignal) {
    const body = { merchantId, search, limit: PICKER_ROWS };
    const request = { query: { type: 'sale' }, body } as const;
    return (await call(transactionEndpoints.listMerchantTransactions, request, { signal })).data;
  }

  return (
    <>
      <SearchPicker<Transaction>
        {...form.getInputProps('transactionId')}
        label={t('requests.form.sale')}
        placeholder={t('requests.form.findSale')}
        searchKey={merchantId}
        find={find}
        chosenText={sale && saleLine(sale)}
        onPick={(picked) => {
          setSale(picked);
          form.setFieldValue('transactionId', picked.id);
        }}
        renderOption={(option) => <SaleOption sale={option} />}
      />
      <AmountField
        {...form.getInputProps('amount')}
        label={t('requests.form.amount')}
        currency={sale?.currency}
        description={
          maximum &&
          !form.errors.amount &&
          t('requests.form.maximum', {
            refundAmount: spelled(maximum.refundAmount, maximum.currency),
          })
        }
      />
    </>
  );
}

export function SaleFields({ form }: { form: RequestForm }) {
  const { t } = useTranslation();
  const currencies = useSession().permissions?.eligibleCurrencies ?? [];

  return (
    <>
      <Text size="sm" c="dimmed">
        {t('requests.form.saleHint')}
      </Text>
      <TerminalField form={form} />
      <Group grow align="flex-start">
        <AmountField
          {...form.getInputProps('amount')}
          label={t('requests.form.amount')}
          currency={form.values.currency || undefined}
        />
        {currencies.length > 1 && (
          <Select
            {...form.getInputProps('currency')}
            label={t('requests.form.currency')}
            data={currencies}
            allowDeselect={false}
          />
        )}
      </Group>
    </>
  );
}
