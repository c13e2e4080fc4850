import { upload } from '@tajir/api-client';
import { INVOICING_RULES, LIMITS, MEGABYTE, productEndpoints } from '@tajir/contracts';
import { fitToLimit, showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** Uploads a form's images one by one, so that they keep the order they were chosen in. */
export function useImageUploads(imageCount: number, onUploaded: (id: string) => void) {
  const { t } = useTranslation();
  const [waitingCount, setWaitingCount] = useState(0);
  const [failure, setFailure] = useState<string>();
  const room = INVOICING_RULES.productImages - imageCount - waitingCount;

  function fail(message: string) {
    setFailure(message);
    showErrorToast(message);
  }

  async function send(chosen: File) {
    const file = await fitToLimit(chosen);
    if (!file) {
      throw new Error(t('errors.FILE_TOO_LARGE', { megabytes: LIMITS.documentBytes / MEGABYTE }));
    }
    const { id } = await upload(productEndpoints.uploadProductImage, { file });
    onUploaded(id);
  }

  async function add(chosen: File[]) {
    const files = chosen.slice(0, room);
    setFailure(undefined);
    if (files.length < chosen.length) {
      fail(t('products.images.tooMany', { most: INVOICING_RULES.productImages }));
    }

    setWaitingCount((count) => count + files.length);
    for (const file of files) {
      await send(file).catch((error: Error) => fail(`${file.name}: ${error.message}`));
      setWaitingCount((count) => count - 1);
    }
  }

  return { add, waitingCount, hasRoom: room > 0, failure };
}

export type ImageUploads = ReturnType<typeof useImageUploads>;
