import type { ApiError } from '@tajir/api-client';
import { showErrorToast } from '@tajir/ui-kit';
import { useEffect, useEffectEvent, useRef, useState } from 'react';

/**
 * Makes a call when a screen opens: exactly once, even under StrictMode, and never aborted, since
 * it may spend a link's token. Give the component a `key` to make it call anew.
 */
export function useCallOnce<Data>(send: () => Promise<Data>) {
  const [outcome, setOutcome] = useState<{ data?: Data; error?: ApiError }>({});
  const hasSent = useRef(false);

  function attempt() {
    setOutcome({});
    send().then(
      (data) => setOutcome({ data }),
      (error: ApiError) => {
        setOutcome({ error });
        showErrorToast(error);
      },
    );
  }

  const attemptFirst = useEffectEvent(attempt);
  useEffect(() => {
    if (!hasSent.current) attemptFirst();
    hasSent.current = true;
  }, []);

  return { ...outcome, retry: attempt };
}
