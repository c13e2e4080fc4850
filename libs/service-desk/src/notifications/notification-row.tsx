import { ThemeIcon, VisuallyHidden } from '@mantine/core';
import {
  IconAlertTriangle,
  IconArrowBackUp,
  IconCash,
  IconPackage,
  type Icon,
} from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantNotification, NotificationEvent, NotificationKind } from '@tajir/contracts';
import { withNumbersInOrder } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { DateTime } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './notifications.module.css';

const LOOKS: Record<NotificationKind, { icon: Icon; colour: string }> = {
  paid: { icon: IconCash, colour: 'green' },
  paymentFlagged: { icon: IconAlertTriangle, colour: 'yellow' },
  refundFailed: { icon: IconArrowBackUp, colour: 'red' },
  lowStock: { icon: IconPackage, colour: 'yellow' },
};

function useWords({ kind, values }: NotificationEvent) {
  const { t } = useTranslation();
  const { formatMoney, formatCount } = useFormat();
  if (kind !== 'lowStock') {
    const amount = formatMoney(values.amount, values.currency);
    return { title: t(`notifications.kinds.${kind}`, { amount }), about: values.about };
  }

  const title =
    values.stock === 0
      ? t('notifications.kinds.outOfStock')
      : t('notifications.kinds.lowStock', { stock: formatCount(values.stock) });
  return { title, about: values.product };
}

interface NotificationRowProps {
  notification: MerchantNotification;
  onOpen: () => void;
}

export function NotificationRow({ notification, onOpen }: NotificationRowProps) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const { title, about } = useWords(notification);
  const { icon: KindIcon, colour } = LOOKS[notification.kind];

  return (
    <Link to={notification.path ?? '/'} className={classes.row} onClick={onOpen}>
      <ThemeIcon variant="light" color={colour} radius="xl" size={32}>
        <KindIcon size={17} stroke={1.7} aria-hidden />
      </ThemeIcon>
      <div className={classes.words}>
        <div className={classes.title} data-unread={!notification.isRead || undefined}>
          {title}
        </div>
        {about && <bdi className={classes.about}>{withNumbersInOrder(about)}</bdi>}
        <div className={classes.time}>
          <DateTime value={notification.createdAt} timeZone={institution.timeZone} />
        </div>
      </div>
      {!notification.isRead && (
        <span className={classes.dot}>
          <VisuallyHidden>{t('notifications.unread')}</VisuallyHidden>
        </span>
      )}
    </Link>
  );
}
