import { Button, Group, Modal } from '@mantine/core';
import { IconDownload, IconEyeOff } from '@tabler/icons-react';
import type { ApplicationDocument } from '@tajir/contracts';
import { saveFile, useQuery } from '@tajir/data-kit';
import { EmptyState, ErrorState, FilePreview } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './documents.module.css';
import type { DocumentFiles } from './use-document-files';

interface DocumentDialogProps {
  document: ApplicationDocument;
  files: DocumentFiles;
  opened: boolean;
  onClose: () => void;
}

export function DocumentDialog({ document, files, opened, onClose }: DocumentDialogProps) {
  const { t } = useTranslation();
  const { id, fileName } = document;
  const { data, errorMessage, reload } = useQuery(opened ? id : null, (signal) =>
    files.read(id, signal),
  );

  return (
    <Modal opened={opened} onClose={onClose} size="56rem" title={<bdi>{fileName}</bdi>}>
      <div className={classes.preview}>
        {errorMessage ? (
          <ErrorState message={errorMessage} onRetry={reload} />
        ) : (
          <FilePreview
            blob={data?.blob}
            title={fileName}
            fallback={<EmptyState icon={IconEyeOff} title={t('application.documents.noPreview')} />}
          />
        )}
      </div>
      <Group justify="flex-end" mt="md">
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          disabled={!data}
          onClick={() => data && saveFile(data)}
        >
          {t('application.documents.download')}
        </Button>
      </Group>
    </Modal>
  );
}
