import { ApiError, call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { notificationEndpoints, type EndpointResponse } from '@tajir/contracts';
import { t } from 'i18next';
import { useEffect, useState } from 'react';
import { useOnMarked } from './use-read-marks';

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
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);
  useOnMarked(reload);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const query = { fiCode, merchantId: merchantId ?? undefined, limit: PAGE_SIZE };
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
  }, [fiCode, merchantId, round]);

  return { latest, errorMessage: latest ? undefined : errorMessage, reload };
}

export type Notifications = ReturnType<typeof useNotifications>;
