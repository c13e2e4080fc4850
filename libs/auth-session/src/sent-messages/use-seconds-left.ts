import { useSyncExternalStore } from 'react';
import { secondsLeftOf, type ResendWait } from '../state/resend-wait';

/** More often than the display changes, so that it never seems to skip a second. */
const TICK_MS = 250;

function followClock(onTick: () => void) {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

export function useSecondsLeft(wait: ResendWait): number {
  return useSyncExternalStore(followClock, () => secondsLeftOf(wait));
}
