import { cleanup, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { noteInput } from '../idle/last-input';
import { refreshSession } from './session-actions';
import { useSessionPolling } from './use-session-polling';

vi.mock('./session-actions', () => ({ refreshSession: vi.fn() }));

async function callsDuring(seconds) {
  refreshSession.mockClear();
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  return refreshSession.mock.calls.length;
}

beforeEach(() => {
  vi.useFakeTimers();
  refreshSession.mockReset();
  noteInput();
  renderHook(useSessionPolling);
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

it('stops asking once the user has left, so that the server sees them idle', async () => {
  expect(await callsDuring(60)).toBe(15);
  await callsDuring(240);
  expect(await callsDuring(3600)).toBe(0);

  noteInput();
  expect(await callsDuring(4)).toBe(1);
});

it('is quiet in a hidden tab, and asks at once on return', async () => {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  expect(await callsDuring(60)).toBe(0);
  dispatchEvent(new Event('focus'));
  expect(refreshSession).toHaveBeenCalledTimes(1);
});

it('lets no calls pile up on a slow server', async () => {
  refreshSession.mockReturnValue(new Promise(() => {}));
  expect(await callsDuring(60)).toBe(1);
});
