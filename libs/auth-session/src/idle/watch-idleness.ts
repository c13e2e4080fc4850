import { lastInputAt, noteInput } from './last-input';

const TICK_MS = 1000;
const MINUTE_MS = 60_000;
const INPUT_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'wheel'] as const;

interface IdleHandlers {
  /** Told each second how many are left, or null while there is no cause to warn. */
  onCountdown: (secondsLeft: number | null) => void;
  /** The user is at work, which the server would not know from reading alone. */
  onActive: () => void;
  onIdle: () => void;
}

/** Watches for input in all tabs. It compares clock times, since timers stop while a laptop sleeps. */
export function watchIdleness(timeoutSeconds: number, handlers: IdleHandlers) {
  const timeoutMs = timeoutSeconds * 1000;
  // Both how long the warning shows, and how seldom the server is told of activity.
  const marginMs = Math.min(MINUTE_MS, timeoutMs / 4);
  const listening = new AbortController();
  let inputAt = 0;
  let reportedAt = 0;

  const msLeft = () => Math.max(inputAt, lastInputAt()) + timeoutMs - Date.now();

  function recordInput() {
    inputAt = Date.now();
    noteInput();
  }

  function onInput() {
    // Once the warning is due, only an answer to it counts.
    if (Date.now() - inputAt >= TICK_MS && msLeft() > marginMs) recordInput();
  }

  function tick() {
    const left = msLeft();
    if (left <= 0) {
      stop();
      handlers.onIdle();
      return;
    }
    handlers.onCountdown(left <= marginMs ? Math.ceil(left / 1000) : null);
    if (inputAt > reportedAt && Date.now() - reportedAt >= marginMs) {
      reportedAt = Date.now();
      handlers.onActive();
    }
  }

  function stop() {
    clearInterval(timer);
    listening.abort();
  }

  function stay() {
    recordInput();
    reportedAt = 0;
    tick();
  }

  // Opening the page is input, and the calls that it makes tell the server so.
  recordInput();
  reportedAt = inputAt;
  const timer = setInterval(tick, TICK_MS);
  for (const event of INPUT_EVENTS) {
    addEventListener(event, onInput, { capture: true, passive: true, signal: listening.signal });
  }
  return { stay, stop };
}
