import { notifications, notificationsStore } from '@mantine/notifications';
import { IconAlertCircleFilled, IconCircleCheckFilled } from '@tabler/icons-react';
import { t } from 'i18next';
import classes from './toasts.module.css';

const KINDS = {
  success: { Icon: IconCircleCheckFilled, role: 'status' },
  failure: { Icon: IconAlertCircleFilled, role: 'alert' },
};

function show(kind: keyof typeof KINDS, message: string) {
  // Several calls that fail for one reason make one toast. A shared ID would do that too, but one
  // that returns while it fades would then never close.
  const { notifications: shown, queue } = notificationsStore.getState();
  if ([...shown, ...queue].some((toast) => toast.message === message)) return;

  const { Icon, role } = KINDS[kind];
  notifications.show({
    message,
    role,
    icon: <Icon size={20} className={classes[kind]} aria-hidden />,
    classNames: { root: classes.toast, icon: classes.icon, description: classes.message },
  });
}

export function showToast(message: string): void {
  show('success', message);
}

/** Takes a message, or whatever was caught. */
export function showErrorToast(failure: unknown): void {
  const message = failure instanceof Error ? failure.message : failure;
  show('failure', typeof message === 'string' && message ? message : t('common.unexpectedError'));
}
