import { Alert, Radio, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { isolated, orderLabel, toDecimal } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { AmountField, DialogForm, PasswordField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { isAboveZero } from '../payments/facts';
import { useRefundForm, type RefundFormOptions } from './use-refund-form';

const HINT_BELOW = ['label', 'input', 'description', 'error'] as const;

export interface RefundFormProps extends RefundFormOptions {
  payerName?: string | null;
  onClose: () => void;
}

export function RefundForm({ payerName, onClose, ...options }: RefundFormProps) {
  const { t } = useTranslation();
  const { formatMoney, formatCode } = useFormat();
  const { form, amountMinor, ...refund } = useRefundForm(options);
  const { currency, method, allocations, amount: paid } = options.payment;

  const money = (amount: string) => formatMoney(amount, currency);
  const knowsMaximum = !refund.mustChooseOrder || form.values.orderId !== '';
  const share =
    allocations.length > 1 && allocations.find(({ orderId }) => orderId === form.values.orderId);
  const submitLabel = amountMinor
    ? t(`refunds.form.${method === 'cash' ? 'record' : 'submit'}`, {
        amount: money(toDecimal(amountMinor, currency)),
      })
    : t('payments.refund');

  function chooseExtent(extent: string) {
    form.setFieldValue('amount', extent === 'full' ? refund.fullAmount : '');
  }

  return (
    <DialogForm
      form={form}
      onSubmit={refund.onSubmit}
      submitLabel={submitLabel}
      onCancel={onClose}
      isDestructive
    >
      {refund.isInDoubt && (
        <Alert color="yellow" p="sm">
          {t('refunds.form.unanswered')}
        </Alert>
      )}
      <Text>
        {method === 'cash'
          ? t('refunds.form.cash')
          : t(`refunds.form.${payerName ? 'toCardOf' : 'toCard'}`, {
              name: isolated(payerName ?? ''),
              amount: money(paid),
            })}
      </Text>

      {share && !refund.mustChooseOrder && (
        <Text>{t('refunds.form.share', { order: formatCode(orderLabel(share.orderNumber)) })}</Text>
      )}
      {refund.mustChooseOrder && (
        <Radio.Group
          {...form.getInputProps('orderId')}
          label={t('refunds.form.order')}
          onChange={refund.chooseOrder}
        >
          <Stack gap="xs" my="xs">
            {allocations.map(({ orderId, orderNumber, refundable }) => (
              <Radio
                key={orderId}
                value={orderId}
                disabled={!isAboveZero(refundable)}
                label={t('refunds.form.orderChoice', {
                  order: formatCode(orderLabel(orderNumber)),
                  amount: money(refundable),
                })}
              />
            ))}
          </Stack>
        </Radio.Group>
      )}
      {knowsMaximum && (
        <>
          <SegmentedControl
            aria-label={t('refunds.form.extent')}
            data={[
              { value: 'full', label: t('refunds.form.full') },
              { value: 'partial', label: t('refunds.form.partial') },
            ]}
            value={refund.isFull ? 'full' : 'partial'}
            onChange={chooseExtent}
          />
          <AmountField
            {...form.getInputProps('amount')}
            label={t('refunds.form.amount')}
            description={
              !form.errors.amount && t('refunds.form.maximum', { amount: money(refund.maximum) })
            }
            inputWrapperOrder={[...HINT_BELOW]}
            currency={currency}
            data-autofocus
          />
        </>
      )}
      <TextInput
        {...form.getInputProps('description')}
        label={t('refunds.form.reason')}
        autoComplete="off"
      />
      <PasswordField
        {...form.getInputProps('credentials.password')}
        label={t('refunds.form.password')}
        description={t('refunds.form.passwordHint')}
        inputWrapperOrder={[...HINT_BELOW]}
      />
    </DialogForm>
  );
}
