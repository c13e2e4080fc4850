import { ApiError, call } from '@tajir/api-client';
import { digestPassword } from '@tajir/auth-session';
import { refundEndpoints, type Payment, type Refund } from '@tajir/contracts';
import { useIdempotencyKey } from '@tajir/data-kit';
import { formatAmount } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGateway } from '../payments/use-gateway';
import {
  impliedOrderId,
  refundableOf,
  refundSchema,
  typedMinor,
  type RefundValues,
} from './refund-values';

export interface RefundFormOptions {
  payment: Payment;
  orderId?: string;
  onAnswered: (refund: Refund) => void;
  /** Called after a refusal too, which may mean that the maximum has moved. */
  onChanged: () => void;
}

const wentUnanswered = (error: unknown) =>
  error instanceof ApiError && (error.status ?? 500) >= 500;

export function useRefundForm({ payment, orderId, onAnswered, onChanged }: RefundFormOptions) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const gateway = useGateway();
  const { keyFor, renew } = useIdempotencyKey();
  const [isInDoubt, setIsInDoubt] = useState(false);
  const { currency } = payment;

  // Settled as the form opens, since the payment may be reloaded under it.
  const [givenOrderId] = useState(() => impliedOrderId(payment, orderId));
  const mustChooseOrder = payment.allocations.length > 1 && !givenOrderId;
  const fullAmountOf = (id?: string) => formatAmount(refundableOf(payment, id), currency);

  const form = useSchemaForm({
    schema: refundSchema(payment),
    initialValues: {
      orderId: givenOrderId ?? '',
      amount: mustChooseOrder ? '' : fullAmountOf(givenOrderId),
      description: '',
      credentials: { password: '' },
    },
    fieldOfRefusal: { REFUND_TOO_LARGE: 'amount' },
  });

  const maximum = refundableOf(payment, form.values.orderId);
  const maximumMinor = typedMinor(maximum, currency) ?? 0n;
  const amountMinor = typedMinor(form.values.amount, currency);

  async function send({ credentials, ...values }: RefundValues) {
    // A refund in doubt may itself be what lowered the maximum, so only the server can judge it.
    if (!isInDoubt && (amountMinor ?? 0n) > maximumMinor) {
      const refundAmount = formatMoney(maximum, currency);
      return form.showErrors({ amount: t('errors.REFUND_TOO_LARGE', { refundAmount }) });
    }

    const request = {
      ...values,
      orderId: values.orderId || undefined,
      referenceUuid: payment.id,
      currency,
    };
    try {
      const refund = await call(refundEndpoints.createRefund, {
        params: { gateway },
        body: { ...request, credentials: { password: digestPassword(credentials.password) } },
        idempotencyKey: keyFor(request),
      });
      onAnswered(refund);
      onChanged();
    } catch (error) {
      if (wentUnanswered(error)) setIsInDoubt(true);
      else onChanged();
      if (error instanceof ApiError && error.code === 'REFUND_DECLINED') {
        setIsInDoubt(false);
        renew();
      }
      throw error;
    }
  }

  return {
    form,
    onSubmit: form.submit(send),
    mustChooseOrder,
    chooseOrder: (id: string) => form.setValues({ orderId: id, amount: fullAmountOf(id) }),
    fullAmount: fullAmountOf(form.values.orderId),
    maximum,
    amountMinor,
    isFull: amountMinor === maximumMinor,
    isInDoubt,
  };
}
