import { ApiError, upload } from '@tajir/api-client';
import { importEndpoints, LIMITS, MEGABYTE } from '@tajir/contracts';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldsOf, type UploadSettings } from './upload-settings';

/** Sends one file at a time. Leaving the screen cancels it. */
export function useFeedUpload(onUploaded: (id: string) => void) {
  const { t } = useTranslation();
  const [sending, setSending] = useState<{ fileName: string; percent: number }>();
  const [errorMessage, setErrorMessage] = useState<string>();
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);

  async function send(file: File, settings: UploadSettings) {
    if (file.size > LIMITS.feedBytes) {
      return setErrorMessage(
        t('errors.FILE_TOO_LARGE', { megabytes: LIMITS.feedBytes / MEGABYTE }),
      );
    }

    const { signal } = (controller.current = new AbortController());
    const onProgress = (percent: number) => setSending({ fileName: file.name, percent });
    setErrorMessage(undefined);
    onProgress(0);
    try {
      const input = { body: fieldsOf(settings), file, onProgress };
      onUploaded((await upload(importEndpoints.uploadImport, input, { signal })).id);
    } catch (error) {
      if (signal.aborted) return;
      setErrorMessage(error instanceof ApiError ? error.message : t('common.unexpectedError'));
    } finally {
      setSending(undefined);
    }
  }

  return {
    sending,
    errorMessage,
    send,
    cancel: () => controller.current?.abort(),
  };
}
