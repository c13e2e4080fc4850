import { ApiError, call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { LIMITS, notificationEndpoints, type EndpointResponse } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { t } from 'i18next';
import { useEffect, useState } from 'react';

const POLL_MS = 20_000;
const PAGE_SIZE = 15;

type Latest = EndpointResponse<typeof notificationEndpoints.listNotifications>;

const messageOf = (error: unknown) =>
  error instanceof ApiError ? error.message : t('common.unexpectedError');

/** The latest notifications, kept fresh quietly: a poll that fails leaves them as they were. */
export function useNotifications() {
  const { institution, merchantId } = useSession();
  const fiCode = institution.code;
  const [latest, setLatest] = useState<Latest>();
  const [errorMessage, setErrorMessage] = useState<string>();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const query = { fiCode, merchantId: merchantId ?? undefined, limit };
    call(notificationEndpoints.listNotifications, { query }, { signal, silent: true }).then(
      setLatest,
      (error: unknown) => !signal.aborted && setErrorMessage(messageOf(error)),
    );

    const poll = () => !document.hidden && setRound(round + 1);
    const timer = setInterval(poll, POLL_MS);
    addEventListener('focus', poll, { signal });
    document.addEventListener('visibilitychange', poll, { signal });
    return () => {
      clearInterval(timer);
      controller.abort();
    };
  }, [fiCode, merchantId, limit, round]);

  function mark(endpoint: 'markNotificationRead' | 'markAllNotificationsRead', id: string) {
    const request = { params: { id }, query: { merchantId: merchantId ?? undefined } };
    call(notificationEndpoints[endpoint], request, { silent: true }).then(
      reload,
      (error: unknown) => showErrorToast(messageOf(error)),
    );
  }

  const hasEarlier = Boolean(latest?.nextCursor) && limit + PAGE_SIZE <= LIMITS.pageRows;
  return {
    latest,
    errorMessage: latest ? undefined : errorMessage,
    reload,
    showEarlier: hasEarlier ? () => setLimit(limit + PAGE_SIZE) : undefined,
    markRead: (id: string) => mark('markNotificationRead', id),
    markAllRead: (newestId: string) => mark('markAllNotificationsRead', newestId),
  };
}

export type Notifications = ReturnType<typeof useNotifications>;
