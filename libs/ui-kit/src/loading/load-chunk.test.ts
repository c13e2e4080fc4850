import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { loadChunk } from './load-chunk';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('gives a chunk two minutes to arrive', async () => {
  const onFailure = vi.fn();
  loadChunk('payouts', () => new Promise(() => {})).catch(onFailure);

  await vi.advanceTimersByTimeAsync(119_999);
  expect(onFailure).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(onFailure).toHaveBeenCalledWith(expect.objectContaining({ id: 'payouts', isCss: false }));
});

it('tells a missing style sheet from missing code', async () => {
  const load = () => Promise.reject(new Error('Unable to preload CSS for /assets/payouts.css'));
  await expect(loadChunk('payouts', load)).rejects.toMatchObject({ id: 'payouts', isCss: true });
});
