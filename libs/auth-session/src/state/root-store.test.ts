import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { restoreState, rootStore } from './root-store';

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});

it('starts with the persisted state as soon as it is read', async () => {
  localStorage.setItem('root', JSON.stringify({ state: { basket: { lines: 2 } }, version: 1 }));
  await restoreState();
  expect(rootStore.getState()).toEqual({ basket: { lines: 2 } });
});

it('waits five seconds for state that never comes, and no longer', async () => {
  vi.spyOn(rootStore.persist, 'rehydrate').mockReturnValue(new Promise(() => {}));
  const start = vi.fn();
  void restoreState().then(start);

  await vi.advanceTimersByTimeAsync(4999);
  expect(start).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(start).toHaveBeenCalled();
});
