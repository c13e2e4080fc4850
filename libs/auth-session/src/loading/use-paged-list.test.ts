import { ApiError } from '@tajir/api-client';
import { act, cleanup, renderHook } from '@testing-library/react';
import { afterEach, describe, expect, it } from 'vitest';
import { usePagedList } from './use-paged-list';

afterEach(cleanup);

/** A list whose calls are answered by the test, in any order. */
function renderList() {
  const calls = [];
  const hook = renderHook(
    (key) =>
      usePagedList(
        key,
        (page, signal) =>
          new Promise((resolve, reject) => calls.push({ key, ...page, signal, resolve, reject })),
      ),
    { initialProps: 'sales' },
  );
  const answer = (call, id, more = {}) =>
    act(async () => call.resolve({ data: [{ id }], nextCursor: `after ${id}`, ...more }));

  return { ...hook, calls, answer };
}

describe('a paged list', () => {
  it('aborts a call that is no longer wanted, and ignores its late answer', async () => {
    const { result, rerender, calls, answer } = renderList();
    rerender('refunds');
    await answer(calls[1], 'a refund');
    await answer(calls[0], 'a sale');

    expect(calls[0].signal.aborted).toBe(true);
    expect(result.current.rows).toEqual([{ id: 'a refund' }]);
  });

  it("goes forward and back by cursor, keeping the first page's totals", async () => {
    const { result, calls, answer } = renderList();
    await answer(calls[0], 'one', { totals: 'of all pages' });
    act(() => result.current.paging.toNext());
    await answer(calls[1], 'two');
    act(() => result.current.paging.toNext());
    await answer(calls[2], 'three', { nextCursor: null });

    expect(result.current.paging).toMatchObject({ pageIndex: 2, hasNext: false });
    expect(result.current.firstPage.totals).toBe('of all pages');

    act(() => result.current.paging.toPrevious());
    expect(calls.map(({ cursor }) => cursor)).toEqual([
      undefined,
      'after one',
      'after two',
      'after one',
    ]);
  });

  it('starts again, empty, whenever the filter changes, even back to an earlier one', async () => {
    const { result, rerender, calls, answer } = renderList();
    await answer(calls[0], 'one');
    act(() => result.current.paging.toNext());
    await answer(calls[1], 'two');
    rerender('refunds');
    rerender('sales');

    expect(result.current).toMatchObject({ rows: [], isLoading: true, firstPage: undefined });
    expect(calls.slice(2)).toMatchObject([
      { key: 'refunds', cursor: undefined },
      { key: 'sales', cursor: undefined },
    ]);
  });

  it('says why a page failed, and retries that page', async () => {
    const { result, calls, answer } = renderList();
    await answer(calls[0], 'one');
    act(() => result.current.paging.toNext());
    const failure = new ApiError({ code: 'NETWORK_ERROR', message: 'Network Error' });
    await act(async () => calls[1].reject(failure));

    expect(result.current).toMatchObject({ rows: [], errorMessage: 'Network Error' });

    act(() => result.current.reload());
    expect(result.current).toMatchObject({ isLoading: true, errorMessage: undefined });
    expect(calls[2].cursor).toBe('after one');
  });
});
