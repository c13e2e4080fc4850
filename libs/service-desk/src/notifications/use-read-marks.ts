import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { notificationEndpoints } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useEffect, useEffectEvent } from 'react';

/** The bell and the list are apart on the page, and each must hear of the other's marks. */
const marks = new EventTarget();

export function useOnMarked(listener: () => void): void {
  const onMarked = useEffectEvent(listener);
  useEffect(() => {
    const controller = new AbortController();
    marks.addEventListener('marked', () => onMarked(), { signal: controller.signal });
    return () => controller.abort();
  }, []);
}

export function useReadMarks() {
  const { merchantId } = useSession();

  function mark(endpoint: 'markNotificationRead' | 'markAllNotificationsRead', id: string) {
    const request = { params: { id }, query: { merchantId: merchantId ?? undefined } };
    call(notificationEndpoints[endpoint], request, { silent: true }).then(
      () => marks.dispatchEvent(new Event('marked')),
      showErrorToast,
    );
  }

  return {
    markRead: (id: string) => mark('markNotificationRead', id),
    markAllRead: (newestId: string) => mark('markAllNotificationsRead', newestId),
  };
}
