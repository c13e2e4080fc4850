import { useEffect, useState } from 'react';
import { describeFailure } from './connect';

/** A button's call. One that `leavesPage` stays busy after it, until Back restores the page. */
export function useAction({ leavesPage = false } = {}) {
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const release = () => setIsBusy(false);
    addEventListener('pageshow', release);
    return () => removeEventListener('pageshow', release);
  }, []);

  async function run(action: () => Promise<void>) {
    if (isBusy) return;
    setIsBusy(true);
    setFailure(undefined);
    try {
      await action();
      if (!leavesPage) setIsBusy(false);
    } catch (error) {
      setFailure(describeFailure(error));
      setIsBusy(false);
    }
  }

  return { isBusy, failure, run: (action: () => Promise<void>) => void run(action) };
}
