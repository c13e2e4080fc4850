import { ThemeIcon, VisuallyHidden } from '@mantine/core';
import {
  IconAlertTriangle,
  IconArrowBackUp,
  IconCash,
  IconClipboardCheck,
  IconMessage,
  IconPackage,
  IconRosetteDiscountCheck,
  type Icon,
} from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantNotification, NotificationKind } from '@tajir/contracts';
import { withNumbersInOrder } from '@tajir/domain';
import { DateTime } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import classes from './notifications.module.css';
import { useNotificationWords } from './use-notification-words';

const LOOKS: Record<NotificationKind, { icon: Icon; colour: string }> = {
  paid: { icon: IconCash, colour: 'green' },
  paymentFlagged: { icon: IconAlertTriangle, colour: 'yellow' },
  refundFailed: { icon: IconArrowBackUp, colour: 'red' },
  lowStock: { icon: IconPackage, colour: 'yellow' },
  requestAnswered: { icon: IconMessage, colour: 'brand' },
  requestDecided: { icon: IconClipboardCheck, colour: 'brand' },
  applicationApproved: { icon: IconRosetteDiscountCheck, colour: 'green' },
};

interface NotificationRowProps {
  notification: MerchantNotification;
  onOpen: () => void;
}

export function NotificationRow({ notification, onOpen }: NotificationRowProps) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const { title, about } = useNotificationWords()(notification);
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
