import { ActionIcon, Button, Popover, Skeleton, Stack } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantNotification } from '@tajir/contracts';
import { formatCount } from '@tajir/i18n';
import { DateTime, EmptyState, ErrorState } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { NotificationSummary } from './notification-summary';
import { useGrantedProducts } from '../requests/use-granted-products';
import classes from './notifications.module.css';
import { useNotifications, type Notifications } from './use-notifications';
import { useReadMarks } from './use-read-marks';

const HIGHEST_COUNT = 99;

function BellRow(props: { notification: MerchantNotification; onLeave: () => void }) {
  const { id, path, isRead, createdAt } = props.notification;
  const { timeZone } = useSession().institution;
  const { markRead } = useReadMarks();

  function open() {
    // One without a record of its own opens in the list, which marks it.
    if (path && !isRead) markRead(id);
    props.onLeave();
  }

  return (
    <Link to={path ?? `/notifications?open=${id}`} className={classes.row} onClick={open}>
      <NotificationSummary notification={props.notification}>
        <div className={classes.time}>
          <DateTime value={createdAt} timeZone={timeZone} />
        </div>
      </NotificationSummary>
    </Link>
  );
}

function LatestList(props: { notifications: Notifications; onLeave: () => void }) {
  const { t } = useTranslation();
  const { latest, errorMessage, reload } = props.notifications;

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
    <>
      <div className={classes.scroller}>
        <ul className={classes.list}>
          {latest.data.map((notification) => (
            <li key={notification.id}>
              <BellRow notification={notification} onLeave={props.onLeave} />
            </li>
          ))}
        </ul>
      </div>
      <div className={classes.footer}>
        <Button
          component={Link}
          to="/notifications"
          variant="subtle"
          fullWidth
          radius={0}
          onClick={props.onLeave}
        >
          {t('notifications.seeAll')}
        </Button>
      </div>
    </>
  );
}

function Bell() {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  const notifications = useNotifications();
  const { markAllRead } = useReadMarks();
  useGrantedProducts(notifications.latest?.data);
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
              {unread > HIGHEST_COUNT ? `${formatCount(HIGHEST_COUNT)}+` : formatCount(unread)}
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
              onClick={() => unread > 0 && markAllRead(newest.id)}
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
