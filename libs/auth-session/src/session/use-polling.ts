import { useEffect, useEffectEvent } from 'react';
import { lastInputAt } from '../idle/last-input';

const PAUSE_MS = 4000;

/** The server counts each call as activity, so asking stops soon after the user has left. */
const PATIENCE_MS = 5 * 60_000;

const isWatching = () => !document.hidden && Date.now() - lastInputAt() < PATIENCE_MS;

/** Checks on focus, and every few seconds while the user is there. `check` must not fail. */
export function usePolling(check: () => Promise<unknown>, isOn = true): void {
  const checkLatest = useEffectEvent(check);

  useEffect(() => {
    if (!isOn) return;
    let isAsking = false;
    async function ask() {
      if (isAsking) return;
      isAsking = true;
      await checkLatest();
      isAsking = false;
    }

    const onFocus = () => void ask();
    const timer = setInterval(() => void (isWatching() && ask()), PAUSE_MS);
    addEventListener('focus', onFocus);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', onFocus);
    };
  }, [isOn]);
}
