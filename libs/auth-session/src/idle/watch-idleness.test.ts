import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { noteInput } from './last-input';
import { watchIdleness } from './watch-idleness';

const MINUTE = 60_000;

let handlers;
let watch;

const pressKey = () => dispatchEvent(new KeyboardEvent('keydown'));

beforeEach(() => {
  vi.useFakeTimers();
  handlers = { onCountdown: vi.fn(), onActive: vi.fn(), onIdle: vi.fn() };
  watch = watchIdleness(15 * 60, handlers);
});

afterEach(() => {
  watch.stop();
  vi.useRealTimers();
});

it('counts input in another tab', () => {
  vi.advanceTimersByTime(10 * MINUTE);
  noteInput();
  vi.advanceTimersByTime(15 * MINUTE - 1000);
  expect(handlers.onIdle).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(handlers.onIdle).toHaveBeenCalledOnce();
});

it('tells the server once a minute while the user works, and not after', () => {
  for (let second = 0; second < 180; second++) {
    pressKey();
    vi.advanceTimersByTime(1000);
  }
  vi.advanceTimersByTime(10 * MINUTE);
  expect(handlers.onActive).toHaveBeenCalledTimes(3);
});

it('is not fooled by the key that wakes a computer from a long sleep', () => {
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  pressKey();
  vi.advanceTimersByTime(1000);
  expect(handlers.onIdle).toHaveBeenCalledOnce();
});
