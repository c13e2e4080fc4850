import type { NotificationEvent } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

interface NotificationWords {
  title: string;
  /** Someone's own text, in whatever language they wrote it. */
  about?: string;
}

/** Puts an event's facts into the reader's language. */
export function useNotificationWords() {
  const { t } = useTranslation();
  const { formatMoney, formatCount } = useFormat();

  return ({ kind, values }: NotificationEvent): NotificationWords => {
    switch (kind) {
      case 'paid':
      case 'paymentFlagged':
      case 'refundFailed': {
        const amount = formatMoney(values.amount, values.currency);
        return { title: t(`notifications.kinds.${kind}`, { amount }), about: values.about };
      }
      case 'lowStock': {
        const title =
          values.stock === 0
            ? t('notifications.kinds.outOfStock')
            : t('notifications.kinds.lowStock', { stock: formatCount(values.stock) });
        return { title, about: values.product };
      }
      case 'requestAnswered':
      case 'applicationApproved':
        return { title: t(`notifications.kinds.${kind}`, { number: values.number }) };
      case 'requestDecided': {
        const { number, status } = values;
        return { title: t(`notifications.kinds.requestDecided.${status}`, { number }) };
      }
    }
  };
}
