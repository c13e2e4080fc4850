import { upload } from '@tajir/api-client';
import {
  bulkEndpoints,
  LIMITS,
  MEGABYTE,
  type BulkImportDetail,
  type BulkKindName,
} from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { FileDrop } from '../import/file-drop';
import { useFileUpload } from '../import/use-file-upload';

interface UploadStepProps {
  kind: BulkKindName;
  outletId?: string;
  onUploaded: (record: BulkImportDetail) => void;
}

export function UploadStep({ kind, outletId, onUploaded }: UploadStepProps) {
  const { t } = useTranslation();
  const { sending, errorMessage, start, cancel } = useFileUpload(LIMITS.bulkFileBytes);
  const rows = kind === 'merchants' ? LIMITS.bulkMerchantRows : LIMITS.bulkRows;

  const send = (file: File) =>
    start(file, async ({ onProgress, signal }) => {
      const input = { query: { kind, outletId }, file, onProgress };
      onUploaded(await upload(bulkEndpoints.uploadBulkImport, input, { signal }));
    });

  return (
    <FileDrop
      hint={t('bulk.drop', { rows, megabytes: LIMITS.bulkFileBytes / MEGABYTE })}
      sending={sending}
      errorMessage={errorMessage}
      onFile={(file) => void send(file)}
      onCancel={cancel}
    />
  );
}
