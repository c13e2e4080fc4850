import { ActionIcon, Button, Popover, Skeleton, Stack } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { EmptyState, ErrorState } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { NotificationRow } from './notification-row';
import classes from './notifications.module.css';
import { useNotifications, type Notifications } from './use-notifications';

const HIGHEST_COUNT = 99;

function LatestList(props: { notifications: Notifications; onLeave: () => void }) {
  const { t } = useTranslation();
  const { latest, errorMessage, reload, markRead, showEarlier } = props.notifications;

  if (errorMessage) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!latest) {
    return (
      <Stack p="md">
        <Skeleton h={44} />
        <Skeleton h={44} />
      </Stack>
    );
  }
  if (latest.data.length === 0) {
    const [title, description] = [t('notifications.empty.title'), t('notifications.empty.text')];
    return <EmptyState icon={IconBell} title={title} description={description} />;
  }

  return (
    <div className={classes.scroller}>
      <ul className={classes.list}>
        {latest.data.map((notification) => (
          <li key={notification.id}>
            <NotificationRow
              notification={notification}
              onOpen={() => {
                if (!notification.isRead) markRead(notification.id);
                props.onLeave();
              }}
            />
          </li>
        ))}
      </ul>
      {showEarlier && (
        <Button variant="subtle" fullWidth radius={0} onClick={showEarlier}>
          {t('notifications.showEarlier')}
        </Button>
      )}
    </div>
  );
}

function Bell() {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const notifications = useNotifications();
  const unread = notifications.latest?.unread ?? 0;
  const newest = notifications.latest?.data[0];
  const label = unread ? t('notifications.bellWithUnread', { unread }) : t('notifications.title');

  function toggle() {
    if (!isOpen) notifications.reload();
    setIsOpen(!isOpen);
  }

  return (
    <Popover
      opened={isOpen}
      onChange={setIsOpen}
      position="bottom-end"
      width={380}
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <ActionIcon
          className={classes.bell}
          variant="subtle"
          color="gray"
          size={36}
          aria-label={label}
          title={label}
          onClick={toggle}
        >
          <IconBell size={18} stroke={1.6} aria-hidden />
          {unread > 0 && (
            <span className={classes.count} dir="ltr" aria-hidden>
              {unread > HIGHEST_COUNT ? `${HIGHEST_COUNT}+` : unread}
            </span>
          )}
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown className={classes.dropdown}>
        <div className={classes.heading}>
          <h2>{t('notifications.title')}</h2>
          {/* It stays when all is read, so that the focus has somewhere to stay. */}
          {newest && (
            <Button
              variant="subtle"
              size="compact-sm"
              aria-disabled={unread === 0}
              data-disabled={unread === 0 || undefined}
              onClick={() => unread > 0 && notifications.markAllRead(newest.id)}
            >
              {t('notifications.markAllRead')}
            </Button>
          )}
        </div>
        <LatestList notifications={notifications} onLeave={() => setIsOpen(false)} />
      </Popover.Dropdown>
    </Popover>
  );
}

export function NotificationBell() {
  const { grants, merchantId } = useSession();
  // Keyed, so that nothing of one merchant shows after a switch to another.
  return grants.includes('notifications:read') ? <Bell key={merchantId} /> : null;
}
