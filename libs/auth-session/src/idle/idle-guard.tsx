import { Button, Group, Modal, Text } from '@mantine/core';
import { t } from 'i18next';
import { useEffect, useRef, useState } from 'react';
import { fetchSession, logOut } from '../session/session-actions';
import { useSession } from '../session/use-session';
import { watchIdleness } from './watch-idleness';

/** Above any drawer or dialog that the user left open. */
const WARNING_Z_INDEX = 350;

/** Signs out a user who has left, after a warning. */
export function IdleGuard() {
  const { idleTimeoutSeconds } = useSession();
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  const watch = useRef<ReturnType<typeof watchIdleness>>(null);

  useEffect(() => {
    watch.current = watchIdleness(idleTimeoutSeconds, {
      onCountdown: setSecondsLeft,
      onActive: () => void fetchSession(),
      onIdle: () => void logOut(t('errors.SESSION_IDLE')),
    });
    return watch.current.stop;
  }, [idleTimeoutSeconds]);

  if (secondsLeft === null) return null;
  const stay = () => watch.current?.stay();

  return (
    <Modal
      opened
      centered
      title={t('auth.idleTitle')}
      withCloseButton={false}
      zIndex={WARNING_Z_INDEX}
      onClose={stay}
    >
      <Text>{t('auth.idleMessage', { count: secondsLeft })}</Text>
      <Group justify="flex-end" mt="xl">
        <Button onClick={stay} data-autofocus>
          {t('auth.staySignedIn')}
        </Button>
      </Group>
    </Modal>
  );
}
