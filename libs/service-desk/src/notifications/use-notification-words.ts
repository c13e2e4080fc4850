import type { MerchantNotification } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

interface NotificationWords {
  title: string;
  /** Someone's own text, in whatever language they wrote it. */
  about?: string;
}

/** Puts a notification into words: an event's facts, in the reader's language. */
export function useNotificationWords(notification: MerchantNotification): NotificationWords {
  const { t } = useTranslation();
  const { formatMoney, formatCount } = useFormat();

  if (notification.kind === 'announcement') {
    return { title: notification.title, about: notification.message };
  }

  const { kind, values } = notification;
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
}
