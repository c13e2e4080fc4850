import { useEffect } from 'react';
import { lastInputAt } from '../idle/last-input';
import { refreshSession } from './session-actions';

const PAUSE_MS = 4000;

/** The server counts each call as activity, so asking stops soon after the user has left. */
const PATIENCE_MS = 5 * 60_000;

const isWatching = () => !document.hidden && Date.now() - lastInputAt() < PATIENCE_MS;

/** Notices a step that the user completes elsewhere, such as a link opened on their phone. */
export function useSessionPolling(): void {
  useEffect(() => {
    let isAsking = false;
    async function ask() {
      if (isAsking) return;
      isAsking = true;
      await refreshSession();
      isAsking = false;
    }

    const onFocus = () => void ask();
    const timer = setInterval(() => void (isWatching() && ask()), PAUSE_MS);
    addEventListener('focus', onFocus);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', onFocus);
    };
  }, []);
}
