import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
// A copy of its own, which the servers of other test files have not used.
import { giveWay, takePriority } from '../../src/platform/give-way?alone';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => {
  vi.runAllTimers();
  vi.useRealTimers();
});

/** How long work pauses if it gives way now, by the fake clock. */
async function pauseMs() {
  const startedAt = performance.now();
  let isPaused = true;
  void giveWay().then(() => (isPaused = false));
  for (;;) {
    await setImmediate();
    if (!isPaused) return performance.now() - startedAt;
    vi.advanceTimersByTime(1);
  }
}

it('does not pause on an idle server', async () => {
  expect(await pauseMs()).toBe(0);
});

it('rests after a request for as long as that took', async () => {
  const answered = takePriority();
  vi.advanceTimersByTime(8);
  answered();
  expect([await pauseMs(), await pauseMs()]).toEqual([8, 0]);
});

it('goes on, a piece at a time, while a request is open', async () => {
  takePriority();
  expect([await pauseMs(), await pauseMs()]).toEqual([25, 25]);
});

it('stops waiting for a slow request, and does not rest after it', async () => {
  const answered = takePriority();
  vi.advanceTimersByTime(500);
  expect(await pauseMs()).toBe(0);

  answered();
  expect(await pauseMs()).toBe(0);
});
