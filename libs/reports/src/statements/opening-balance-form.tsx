import { NativeSelect } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { OpeningBalanceFields, statementEndpoints, type OpeningBalance } from '@tajir/contracts';
import { CURRENCIES, dayInZone, formatAmount, startOfMonth } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { AmountField, DialogForm, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const MONTHS_OFFERED = 120;

interface OpeningBalanceFormProps {
  merchantId: string;
  /** The one being corrected, if any. */
  balance?: OpeningBalance;
  takenCurrencies: readonly string[];
  onSaved: () => void;
  onCancel: () => void;
}

export function OpeningBalanceForm(props: OpeningBalanceFormProps) {
  const { merchantId, balance, takenCurrencies, onSaved, onCancel } = props;
  const { t } = useTranslation();
  const { formatMonth } = useFormat();
  const { timeZone, defaultCurrency } = useSession().institution;
  const form = useSchemaForm({
    schema: OpeningBalanceFields,
    initialValues: {
      currency: balance?.currency ?? defaultCurrency,
      month: balance?.month ?? '',
      amount: balance ? formatAmount(balance.amount, balance.currency) : '',
    },
  });
  const { currency, month } = form.values;

  const today = dayInZone(new Date(), timeZone);
  const recent = Array.from({ length: MONTHS_OFFERED }, (_, back) =>
    startOfMonth(today, -back).slice(0, 'YYYY-MM'.length),
  );
  const months = [...new Set(['', ...recent, month])];
  const isReplacing = !balance && takenCurrencies.includes(currency);

  async function save({ currency: chosen, ...body }: OpeningBalanceFields) {
    await call(statementEndpoints.setOpeningBalance, {
      params: { merchantId, currency: chosen },
      body,
    });
    onSaved();
  }

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      <NativeSelect
        {...form.getInputProps('currency')}
        label={t('reports.statements.columns.currency')}
        description={isReplacing && t('statements.balances.replaces', { currency })}
        data={[...new Set([defaultCurrency, ...CURRENCIES])]}
        disabled={balance !== undefined}
      />
      <NativeSelect
        {...form.getInputProps('month')}
        label={t('statements.balances.month')}
        data={months.map((value) => ({ value, label: value && formatMonth(value) }))}
      />
      <AmountField
        {...form.getInputProps('amount')}
        label={t('statements.balances.amount')}
        description={t('statements.balances.amountHint')}
        currency={currency}
      />
    </DialogForm>
  );
}
