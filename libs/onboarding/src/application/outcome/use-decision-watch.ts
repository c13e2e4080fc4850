import { useDocumentVisibility, useIdle } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { refreshSession, useSession } from '@tajir/auth-session';
import { applicationEndpoints, type MerchantApplication } from '@tajir/contracts';
import { useEffect } from 'react';

const PAUSE_MS = 15_000;
const AWAY_AFTER_MS = 60_000;

/** Follows an application under review, and the account's stage with it, while its page is in sight. */
export function useDecisionWatch(
  { id, isEditable }: MerchantApplication,
  onNews: (application: MerchantApplication) => void,
): void {
  const { currentStage, idleTimeoutSeconds } = useSession();
  const isVisible = useDocumentVisibility() === 'visible';
  // The server takes any call for activity, so asking on would keep an idle session alive.
  const isAway = useIdle(AWAY_AFTER_MS, { initialState: false }) && Boolean(idleTimeoutSeconds);
  const isWatching = (!isEditable || currentStage === 'pending') && isVisible && !isAway;

  useEffect(() => {
    if (!isWatching) return;
    const controller = new AbortController();
    const { signal } = controller;
    let timer: ReturnType<typeof setTimeout>;

    async function check() {
      await call(applicationEndpoints.getApplication, { params: { id } }, { signal, silent: true })
        .then(onNews)
        // The next round asks again.
        .catch(() => undefined);
      await refreshSession();
      if (!signal.aborted) timer = setTimeout(() => void check(), PAUSE_MS);
    }

    void check();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [id, isWatching, onNews]);
}
