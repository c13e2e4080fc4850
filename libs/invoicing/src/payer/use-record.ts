import { useEffect, useEffectEvent, useState } from 'react';
import { connect } from './connect';

interface Answer<Data> {
  data?: Data;
  error?: unknown;
}

/** Loads a page's one record. What is on screen stays there while, and if, a reload fails. */
export function useRecord<Data>(load: () => Promise<Data>) {
  const [answer, setAnswer] = useState<Answer<Data>>({});
  const [round, setRound] = useState(0);
  const loadLatest = useEffectEvent(load);

  useEffect(() => {
    let isWanted = true;
    connect()
      .then(() => loadLatest())
      .then(
        (data) => isWanted && setAnswer({ data }),
        (error: unknown) => isWanted && setAnswer(({ data }) => ({ data, error })),
      );
    return () => {
      isWanted = false;
    };
  }, [round]);

  // A phone keeps a page for days, and shows it as it was after Back or a change of app.
  useEffect(() => {
    const refresh = () => {
      if (!document.hidden) setRound((count) => count + 1);
    };
    document.addEventListener('visibilitychange', refresh);
    addEventListener('online', refresh);
    return () => {
      document.removeEventListener('visibilitychange', refresh);
      removeEventListener('online', refresh);
    };
  }, []);

  function reload() {
    setAnswer(({ data }) => ({ data }));
    setRound((count) => count + 1);
  }

  return { ...answer, reload };
}
