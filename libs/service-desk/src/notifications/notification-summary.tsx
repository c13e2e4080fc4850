import { ThemeIcon, VisuallyHidden } from '@mantine/core';
import {
  IconAlertTriangle,
  IconArrowBackUp,
  IconCash,
  IconClipboardCheck,
  IconMessage,
  IconPackage,
  IconRosetteDiscountCheck,
  IconSpeakerphone,
  type Icon,
} from '@tabler/icons-react';
import type { MerchantNotification, NotificationKind } from '@tajir/contracts';
import { withNumbersInOrder } from '@tajir/domain';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './notifications.module.css';
import { useNotificationWords } from './use-notification-words';

const LOOKS: Record<NotificationKind, { icon: Icon; colour: string }> = {
  announcement: { icon: IconSpeakerphone, colour: 'brand' },
  paid: { icon: IconCash, colour: 'green' },
  paymentFlagged: { icon: IconAlertTriangle, colour: 'yellow' },
  refundFailed: { icon: IconArrowBackUp, colour: 'red' },
  lowStock: { icon: IconPackage, colour: 'yellow' },
  requestAnswered: { icon: IconMessage, colour: 'brand' },
  requestDecided: { icon: IconClipboardCheck, colour: 'brand' },
  applicationApproved: { icon: IconRosetteDiscountCheck, colour: 'green' },
};

interface NotificationSummaryProps {
  notification: MerchantNotification;
  /** A last line, below the words. */
  children?: ReactNode;
}

/** A notification in a list: its icon, its words, and a dot while it is unread. */
export function NotificationSummary({ notification, children }: NotificationSummaryProps) {
  const { t } = useTranslation();
  const { title, about } = useNotificationWords(notification);
  const firstLine = about?.split('\n')[0];
  const { icon: KindIcon, colour } = LOOKS[notification.kind];

  return (
    <div className={classes.summary}>
      <ThemeIcon variant="light" color={colour} radius="xl" size={32}>
        <KindIcon size={17} stroke={1.7} aria-hidden />
      </ThemeIcon>
      <div className={classes.words}>
        <bdi className={classes.title} data-unread={!notification.isRead || undefined}>
          {title}
        </bdi>
        {firstLine && <bdi className={classes.about}>{withNumbersInOrder(firstLine)}</bdi>}
        {children}
      </div>
      {!notification.isRead && (
        <span className={classes.dot}>
          <VisuallyHidden>{t('notifications.unread')}</VisuallyHidden>
        </span>
      )}
    </div>
  );
}
