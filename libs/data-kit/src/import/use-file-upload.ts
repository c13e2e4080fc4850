import { ApiError } from '@tajir/api-client';
import { MEGABYTE } from '@tajir/contracts';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

type Send = (progress: {
  onProgress: (percent: number) => void;
  signal: AbortSignal;
}) => Promise<void>;

/** The state of a `FileDrop` that sends one file at a time. Leaving the screen cancels it. */
export function useFileUpload(maxBytes: number) {
  const { t } = useTranslation();
  const [sending, setSending] = useState<{ fileName: string; percent: number }>();
  const [errorMessage, setErrorMessage] = useState<string>();
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);

  async function start(file: File, send: Send) {
    if (file.size > maxBytes) {
      return setErrorMessage(t('errors.FILE_TOO_LARGE', { megabytes: maxBytes / MEGABYTE }));
    }

    const { signal } = (controller.current = new AbortController());
    const onProgress = (percent: number) => setSending({ fileName: file.name, percent });
    setErrorMessage(undefined);
    onProgress(0);
    try {
      await send({ onProgress, signal });
    } catch (error) {
      if (signal.aborted) return;
      setErrorMessage(error instanceof ApiError ? error.message : t('common.unexpectedError'));
    } finally {
      setSending(undefined);
    }
  }

  return { sending, errorMessage, start, cancel: () => controller.current?.abort() };
}
