import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { MerchantNotification } from '@tajir/contracts';
import { withNumbersInOrder } from '@tajir/domain';
import { DateTime } from '@tajir/ui-kit';
import classes from './notification-text.module.css';
import { useNotificationWords } from './use-notification-words';

/** A notification in full, as its reader sees it. */
export function NotificationText({ notification }: { notification: MerchantNotification }) {
  const { timeZone } = useSession().institution;
  const { title, about } = useNotificationWords(notification);

  return (
    <article className={classes.text}>
      {notification.kind === 'announcement' && (
        <Text size="sm" fw={500} c="dimmed">
          <bdi>{notification.name}</bdi>
        </Text>
      )}
      <Text component="h3" size="xl" fw={600}>
        <bdi>{title}</bdi>
      </Text>
      <Text size="sm" c="dimmed">
        <DateTime value={notification.createdAt} timeZone={timeZone} />
      </Text>
      {about && (
        <Text mt="md" dir="auto" className={classes.message}>
          {withNumbersInOrder(about)}
        </Text>
      )}
    </article>
  );
}
