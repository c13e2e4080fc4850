import { useSession } from '@tajir/auth-session';
import type { Payment } from '@tajir/contracts';
import { nameOfCardType, orderLabel } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { DateTime, DetailList, Identifier, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { refundableOf } from '../refunds/refund-values';
import { isAboveZero, knownFacts } from './facts';

/** On an order's page, what is left to refund is that order's share. */
export function PaymentFacts({ payment, orderId }: { payment: Payment; orderId?: string }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { formatCode } = useFormat();
  const { cardType, cardNumber, surcharge, allocations, refunds } = payment;

  const money = (amount: string) => <Money amount={amount} currency={payment.currency} />;
  const code = (value: string | null) => value && <Identifier value={value} copyable />;
  const card = [cardType && nameOfCardType(cardType), cardNumber].filter(Boolean).join(' ');
  const shares = allocations.length > 1 ? allocations : [];

  return (
    <DetailList
      items={knownFacts([
        {
          label: t('payments.paidAt'),
          value: <DateTime value={payment.paidAt} timeZone={timeZone} />,
        },
        {
          label: t('payments.method'),
          value: card ? <Identifier value={card} /> : t(`payments.${payment.method}`),
        },
        { label: t('payments.surcharge'), value: isAboveZero(surcharge) && money(surcharge) },
        ...shares.map(({ orderNumber, amount }) => ({
          label: t('payments.share', { order: formatCode(orderLabel(orderNumber)) }),
          value: money(amount),
        })),
        { label: t('payments.reference'), value: code(payment.id) },
        { label: t('payments.rrn'), value: code(payment.rrn) },
        { label: t('payments.authorizationCode'), value: code(payment.authorizationCode) },
        {
          label: t('payments.refundable'),
          value: refunds.length > 0 && money(refundableOf(payment, orderId)),
        },
      ])}
    />
  );
}
