import { call } from '@tajir/api-client';
import { importEndpoints, type FeedImport, type ReadingAnswers } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { fieldsOf, settingsOf, type UploadSettings } from './upload-settings';

export interface Rereading {
  /** Has the file read again with this change, and all else as before. */
  reread: (change: Partial<UploadSettings> & ReadingAnswers) => void;
  isBusy: boolean;
}

export function useReread(feedImport: FeedImport, onReread: () => void): Rereading {
  // What is on screen is out of date from the first click until the next answer replaces it.
  const [outdated, setOutdated] = useState<FeedImport>();

  function reread(change: Parameters<Rereading['reread']>[0]) {
    // Another sheet has its header in a row of its own.
    const kept = change.sheet
      ? { ...feedImport.answers, headerRow: undefined }
      : feedImport.answers;
    const next = { ...settingsOf(feedImport), ...kept, ...change };
    setOutdated(feedImport);
    void call(importEndpoints.rereadImport, {
      params: { id: feedImport.id },
      body: { ...next, ...fieldsOf(next) },
    })
      .catch(showErrorToast)
      .finally(onReread);
  }

  return { reread, isBusy: outdated === feedImport };
}
