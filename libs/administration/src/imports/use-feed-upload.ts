import { upload } from '@tajir/api-client';
import { importEndpoints, LIMITS } from '@tajir/contracts';
import { useFileUpload } from '@tajir/data-kit';
import { fieldsOf, type UploadSettings } from './upload-settings';

export function useFeedUpload(onUploaded: (id: string) => void) {
  const { start, ...state } = useFileUpload(LIMITS.feedBytes);
  const send = (file: File, settings: UploadSettings) =>
    start(file, async ({ onProgress, signal }) => {
      const input = { body: fieldsOf(settings), file, onProgress };
      onUploaded((await upload(importEndpoints.uploadImport, input, { signal })).id);
    });
  return { ...state, send };
}
