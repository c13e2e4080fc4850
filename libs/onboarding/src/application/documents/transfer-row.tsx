import { CloseButton, Progress, Text } from '@mantine/core';
import { IconFileAlert, IconFileUpload } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import classes from './documents.module.css';
import type { Transfer } from './use-document-files';

interface TransferRowProps {
  transfer: Transfer;
  onDismiss: (id: number) => void;
}

export function TransferRow({ transfer, onDismiss }: TransferRowProps) {
  const { t } = useTranslation();
  const { id, fileName, percent, failure } = transfer;
  const FileIcon = failure ? IconFileAlert : IconFileUpload;

  return (
    <div className={classes.file}>
      <FileIcon size={18} stroke={1.6} aria-hidden />
      <div>
        <bdi className={classes.fileName}>{fileName}</bdi>
        {failure ? (
          <Text size="xs" c="var(--mantine-color-error)">
            {failure}
          </Text>
        ) : (
          <Progress
            size="sm"
            my={6}
            value={percent}
            aria-label={t('application.documents.sending', { fileName })}
          />
        )}
      </div>
      {failure && <CloseButton aria-label={t('common.close')} onClick={() => onDismiss(id)} />}
    </div>
  );
}
