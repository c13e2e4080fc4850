import { ApiError } from '@tajir/api-client';
import { showErrorToast } from '@tajir/ui-kit';
import { t } from 'i18next';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';

export interface Query<Data> {
  data?: Data;
  errorMessage?: string;
  isLoading: boolean;
  /** Asks again. What is on screen stays there until the new answer comes. */
  reload: () => void;
}

interface Answer<Data> {
  key: string;
  data?: Data;
  errorMessage?: string;
}

/**
 * Loads whatever `key` stands for, and again when the key changes; with a null key, nothing. The
 * key is any JSON value, and must hold everything that `load` depends on. A call that is no longer
 * wanted is aborted, and an answer is only ever returned for the key that it was asked with.
 */
export function useQuery<Data>(
  key: unknown,
  load: (signal: AbortSignal) => Promise<Data>,
): Query<Data> {
  const currentKey = key === null ? null : JSON.stringify(key);
  const [answer, setAnswer] = useState<Answer<Data>>();
  const [attempt, setAttempt] = useState(0);
  const loadLatest = useEffectEvent(load);

  if (answer && answer.key !== currentKey) setAnswer(undefined);

  useEffect(() => {
    if (currentKey === null) return;
    const controller = new AbortController();
    const { signal } = controller;

    loadLatest(signal).then(
      (data) => {
        if (!signal.aborted) setAnswer({ key: currentKey, data });
      },
      (error: unknown) => {
        if (signal.aborted) return;
        const errorMessage =
          error instanceof ApiError ? error.message : t('common.unexpectedError');
        setAnswer({ key: currentKey, errorMessage });
        showErrorToast(errorMessage);
      },
    );
    return () => controller.abort();
  }, [currentKey, attempt]);

  const reload = useCallback(() => {
    setAnswer((last) => (last?.errorMessage === undefined ? last : undefined));
    setAttempt((count) => count + 1);
  }, []);

  const current = answer?.key === currentKey ? answer : undefined;
  return {
    data: current?.data,
    errorMessage: current?.errorMessage,
    isLoading: currentKey !== null && !current,
    reload,
  };
}
