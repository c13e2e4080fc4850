const listeners = new Set<() => void>();
let count = 0;

function add(change: number) {
  count += change;
  listeners.forEach((listener) => listener());
}

/** How many calls the user is waiting for, in the shape that `useSyncExternalStore` takes. */
export const pendingCalls = {
  count: () => count,
  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

export function countAsPending<Result>(answer: Promise<Result>): Promise<Result> {
  add(1);
  return answer.finally(() => add(-1));
}
