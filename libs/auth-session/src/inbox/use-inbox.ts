import { call } from '@tajir/api-client';
import { demoEndpoints, type InboxMessage, type Page } from '@tajir/contracts';
import { useEffect, useState } from 'react';

const REFRESH_MS = 2000;

interface Inbox {
  page?: Page<InboxMessage>;
  /** Why the last refresh failed. The messages from before it stay. */
  failure?: string;
}

/** The newest messages, asked for again a while after each answer. */
export function useInbox(search: string): Inbox {
  const [inbox, setInbox] = useState<Inbox>({});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;

    async function refresh() {
      const news = await call(
        demoEndpoints.listInbox,
        { query: { search } },
        { signal, silent: true },
      ).then(
        (page) => ({ page, failure: undefined }),
        (error: Error) => ({ failure: error.message }),
      );
      if (signal.aborted) return;
      setInbox((last) => ({ ...last, ...news }));
      timer = window.setTimeout(() => void refresh(), REFRESH_MS);
    }

    void refresh();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [search]);

  return inbox;
}
