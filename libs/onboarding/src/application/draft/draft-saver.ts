import { ApiError } from '@tajir/api-client';

const PAUSE_MS = 600;
const RETRY_DELAYS_MS = [2000, 5000, 15_000, 30_000];

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'failed';

interface DraftSaverOptions<Values> {
  initialValues: Values;
  send: (changes: Partial<Values>) => Promise<unknown>;
  onStatus: (status: SaveStatus) => void;
}

/** A refusal would only be given again. */
const mayPass = (error: unknown) => error instanceof ApiError && (error.status ?? 500) >= 500;

/** Saves what has changed after each pause in typing, one call at a time, so none overtakes another. */
export function createDraftSaver<Values extends object>({
  initialValues,
  send,
  onStatus,
}: DraftSaverOptions<Values>) {
  let latest = initialValues;
  // A field stays here until a call that carried its latest value has been answered.
  const unsaved = new Set<keyof Values>();
  let running: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  const differs = (field: keyof Values, values: Values) =>
    JSON.stringify(values[field]) !== JSON.stringify(latest[field]);

  function saveAfter(delayMs: number) {
    clearTimeout(timer);
    timer = setTimeout(saveNow, delayMs);
  }

  async function sendUnsaved() {
    try {
      while (unsaved.size > 0) {
        const [sent, fields] = [latest, [...unsaved]];
        const changes: Partial<Values> = {};
        for (const field of fields) changes[field] = sent[field];
        await send(changes);
        for (const field of fields) if (!differs(field, sent)) unsaved.delete(field);
      }
      failures = 0;
      onStatus('saved');
    } catch (error) {
      const delayMs = RETRY_DELAYS_MS[failures++];
      if (delayMs && mayPass(error)) saveAfter(delayMs);
      onStatus('failed');
      throw error;
    }
  }

  /** Settles once everything typed so far is stored, or fails as the call did. */
  async function flush(): Promise<void> {
    clearTimeout(timer);
    if (unsaved.size === 0) return;
    onStatus('saving');
    await (running ??= sendUnsaved().finally(() => (running = undefined)));
  }

  /** For those who do not wait: the status tells of a failure. */
  function saveNow(): void {
    flush().catch(() => undefined);
  }

  function change(values: Values): void {
    const changed = (Object.keys(values) as (keyof Values)[]).filter((field) =>
      differs(field, values),
    );
    if (changed.length === 0) return;

    latest = values;
    for (const field of changed) unsaved.add(field);
    if (failures === 0) onStatus('saving');
    saveAfter(PAUSE_MS);
  }

  return { change, flush, saveNow, hasUnsaved: () => unsaved.size > 0 };
}
