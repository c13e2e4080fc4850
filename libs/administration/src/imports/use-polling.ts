import { useEffect } from 'react';

/**
 * Asks again a while after each answer, so that calls to a busy server never pile up. `answer` is
 * the latest one, or undefined once there is nothing to wait for.
 */
export function usePolling(answer: object | undefined, reload: () => void, pauseMs: number): void {
  useEffect(() => {
    if (!answer) return;
    const timer = setTimeout(reload, pauseMs);
    return () => clearTimeout(timer);
  }, [answer, reload, pauseMs]);
}
