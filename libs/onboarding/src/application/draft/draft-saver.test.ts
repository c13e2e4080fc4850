import { ApiError } from '@tajir/api-client';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createDraftSaver } from './draft-saver';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const offline = new ApiError({ code: 'NETWORK_ERROR', message: 'Network Error' });

/** A saver whose calls stay open until the test answers them. */
function setUp() {
  const calls = [];
  const onStatus = vi.fn();
  const saver = createDraftSaver({
    initialValues: { name: '', city: '' },
    send: (changes) => new Promise((resolve, reject) => calls.push({ changes, resolve, reject })),
    onStatus,
  });
  return {
    saver,
    calls,
    sent: () => calls.map(({ changes }) => changes),
    status: () => onStatus.mock.lastCall?.[0],
  };
}

const settle = () => vi.runAllTimersAsync();

it('sends nothing while nothing has changed', async () => {
  const { saver, sent } = setUp();
  saver.change({ name: '', city: '' });
  await saver.flush();
  await settle();
  expect(sent()).toEqual([]);
});

it('sends only the changed fields, once, after a burst of typing', async () => {
  const { saver, calls, sent, status } = setUp();
  for (const name of ['A', 'Al', 'Ali']) saver.change({ name, city: '' });
  await settle();
  expect(status()).toBe('saving');

  calls[0].resolve();
  await settle();
  expect(sent()).toEqual([{ name: 'Ali' }]);
  expect(status()).toBe('saved');
});

it('holds back what is typed during a call until that call is answered', async () => {
  const { saver, calls, sent, status } = setUp();
  saver.change({ name: 'Ali', city: 'Basra' });
  await settle();
  saver.change({ name: '', city: 'Basra' });
  await settle();
  expect(calls).toHaveLength(1);

  calls[0].resolve();
  await settle();
  expect(sent()).toEqual([{ name: 'Ali', city: 'Basra' }, { name: '' }]);
  expect(status()).toBe('saving');
});

it('tries again by itself after a lost call', async () => {
  const { saver, calls, sent, status } = setUp();
  saver.change({ name: 'Ali', city: '' });
  await settle();
  calls[0].reject(offline);
  await vi.advanceTimersByTimeAsync(0);
  expect(status()).toBe('failed');

  await settle();
  calls[1].resolve();
  await settle();
  expect(sent()).toEqual([{ name: 'Ali' }, { name: 'Ali' }]);
  expect(status()).toBe('saved');
});

it('does not repeat a refused call, but keeps its changes for the next', async () => {
  const { saver, calls, sent } = setUp();
  const refusal = new ApiError({ code: 'RATE_LIMITED', message: 'Too many', status: 429 });
  saver.change({ name: 'Ali', city: '' });
  const flushed = saver.flush();
  calls[0].reject(refusal);
  await expect(flushed).rejects.toBe(refusal);
  await settle();
  expect(calls).toHaveLength(1);

  saver.change({ name: 'Ali', city: 'Erbil' });
  await settle();
  expect(sent()[1]).toEqual({ name: 'Ali', city: 'Erbil' });
});
