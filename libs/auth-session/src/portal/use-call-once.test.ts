import { act, cleanup, renderHook, waitFor } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { useCallOnce } from './use-call-once';

afterEach(cleanup);

const renderStrictly = (send) =>
  renderHook(() => useCallOnce(() => send()), { reactStrictMode: true });

it('calls once, although StrictMode runs each effect twice', async () => {
  const send = vi.fn().mockResolvedValue('verified');
  const { result, rerender } = renderStrictly(send);
  await waitFor(() => expect(result.current.data).toBe('verified'));
  rerender();
  expect(send).toHaveBeenCalledTimes(1);
});

it('calls again after a failure only when asked to', async () => {
  const send = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue('verified');
  const { result } = renderStrictly(send);
  await waitFor(() => expect(result.current.error?.message).toBe('Offline'));
  expect(send).toHaveBeenCalledTimes(1);

  await act(async () => result.current.retry());
  expect(result.current.data).toBe('verified');
  expect(result.current.error).toBeUndefined();
});
