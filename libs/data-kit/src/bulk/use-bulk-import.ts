import { useDebouncedCallback } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import { useQuery } from '@tajir/auth-session';
import { bulkEndpoints, type BulkImportDetail, type BulkSettings } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useRef, useState } from 'react';

const TYPING_PAUSE_MS = 400;

/** One import, and the steps that change it. `uploaded` spares reading a new file twice. */
export function useBulkImport(id: string, uploaded?: BulkImportDetail) {
  const params = { id };
  const [latest, setLatest] = useState(uploaded);
  const first = useQuery(uploaded ? null : id, (signal) =>
    call(bulkEndpoints.getBulkImport, { params }, { signal }),
  );
  const record = latest ?? first.data;
  /** What the user has chosen, until the server has answered with its preview. */
  const [unsaved, setUnsaved] = useState<BulkSettings>();
  const saving = useRef(Promise.resolve());

  // One after another, so that the last to be chosen is the last to be stored.
  const save = useDebouncedCallback((body: BulkSettings) => {
    saving.current = saving.current
      .then(() => call(bulkEndpoints.adjustBulkImport, { params, body }))
      .then(setLatest, showErrorToast)
      .then(() => setUnsaved((current) => (current === body ? undefined : current)));
  }, TYPING_PAUSE_MS);

  function adjust(change: Partial<BulkSettings>) {
    if (!record?.preview) return;
    const settings = { ...(unsaved ?? record.preview.settings), ...change };
    setUnsaved(settings);
    save(settings);
  }

  const refresh = () =>
    call(bulkEndpoints.getBulkImport, { params }, { silent: true }).then(setLatest, showErrorToast);

  /** After a failure too the import is read again: its preview changed, or only the answer was lost. */
  async function commit(savesMapping: boolean | undefined) {
    const body = { digest: record?.preview?.digest ?? '', savesMapping };
    try {
      setLatest(await call(bulkEndpoints.commitBulkImport, { params, body }));
    } catch (error) {
      showErrorToast(error);
      await refresh();
    }
  }

  return {
    record,
    failure: first.errorMessage,
    retry: first.reload,
    settings: unsaved ?? record?.preview?.settings,
    isStale: unsaved !== undefined,
    adjust,
    refresh,
    commit,
    discard: () => call(bulkEndpoints.discardBulkImport, { params }),
  };
}
