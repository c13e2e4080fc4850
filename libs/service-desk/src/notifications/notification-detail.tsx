import { Button, Text } from '@mantine/core';
import type { MerchantNotification } from '@tajir/contracts';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { NotificationText } from './notification-text';
import { useReadMarks } from './use-read-marks';

/** To show it is to mark it as read. */
export function NotificationDetail({ notification }: { notification: MerchantNotification }) {
  const { t } = useTranslation();
  const { id, isRead, path } = notification;
  const markRead = useEffectEvent(useReadMarks().markRead);

  useEffect(() => {
    if (!isRead) markRead(id);
  }, [id, isRead]);

  return (
    <>
      <NotificationText notification={notification} />
      {notification.kind === 'announcement' && (
        <Text size="sm" c="dimmed" mt="lg">
          <bdi>{notification.createdBy}</bdi>
        </Text>
      )}
      {path && (
        <Button component={Link} to={path} variant="default" mt="lg">
          {t('notifications.openRecord')}
        </Button>
      )}
    </>
  );
}
