import { setImmediate } from 'node:timers/promises';

/** Long work pauses no longer than this at a time, so it goes on however busy the server is. */
const LONGEST_PAUSE_MS = 25;
/** A request that takes longer is waiting for something else, such as a gateway. */
const LONGEST_PRIORITY_MS = 500;

let requestsWithPriority = 0;
const paused = new Set<() => void>();

function endPriority() {
  if (--requestsWithPriority === 0) paused.forEach((resume) => resume());
}

/**
 * Has exports and imports give way to a request. Call what it returns once the request is answered.
 * They then rest for as long again: if they filled every gap, the next request would find no core free.
 */
export function takePriority(): () => void {
  const startedAt = performance.now();
  let ending = setTimeout(endPriority, LONGEST_PRIORITY_MS).unref();
  requestsWithPriority++;

  return function answered() {
    const tookMs = performance.now() - startedAt;
    if (2 * tookMs >= LONGEST_PRIORITY_MS) return;
    clearTimeout(ending);
    ending = setTimeout(endPriority, tookMs).unref();
  };
}

/** For between two pieces of long work: lets requests in, and leaves the processor to them. */
export async function giveWay(): Promise<void> {
  await setImmediate();
  if (requestsWithPriority === 0) return;

  await new Promise<void>((resolve) => {
    const limit = setTimeout(resume, LONGEST_PAUSE_MS);
    function resume() {
      clearTimeout(limit);
      paused.delete(resume);
      resolve();
    }
    paused.add(resume);
  });
}
