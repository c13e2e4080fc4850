import { usePolling } from '@tajir/auth-session';
import { useRef, useState } from 'react';

interface LiveRecordOptions<Shown> {
  /** Whether news may come from elsewhere: a payment, or a gateway's answer. */
  isAwaited: (record: Shown) => boolean;
  onChanged: (record: Shown, before: Shown) => void;
}

/** Keeps a record on screen up to date. If it cannot be loaded again, it stays as it was. */
export function useLiveRecord<Shown>(
  initial: Shown,
  load: () => Promise<Shown>,
  { isAwaited, onChanged }: LiveRecordOptions<Shown>,
) {
  const [record, setRecord] = useState(initial);
  const latest = useRef(initial);

  function show(fresh: Shown) {
    const before = latest.current;
    if (JSON.stringify(fresh) === JSON.stringify(before)) return;
    latest.current = fresh;
    setRecord(fresh);
    onChanged(fresh, before);
  }

  async function refresh(): Promise<void> {
    const before = latest.current;
    const fresh = await load().catch(() => undefined);
    if (fresh === undefined) return;
    // An answer that was overtaken by another may be the older of the two.
    return latest.current === before ? show(fresh) : refresh();
  }

  usePolling(refresh, isAwaited(record));
  return { record, show, refresh: () => void refresh() };
}
