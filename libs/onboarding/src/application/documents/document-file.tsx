import { Button, FileButton, Group, Text } from '@mantine/core';
import { IconFileText, IconPhoto } from '@tabler/icons-react';
import { DOCUMENT_MEDIA_TYPES, type ApplicationDocument } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { ConfirmDialog, useConfirmation } from '@tajir/ui-kit';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentDialog } from './document-dialog';
import classes from './documents.module.css';
import type { DocumentFiles } from './use-document-files';
import { VerdictBadge } from './verdict-badge';

const KILOBYTE = 1024;
const ACTION = { variant: 'subtle', size: 'compact-sm' } as const;

interface DocumentFileProps {
  document: ApplicationDocument;
  /** What the document is, as its slot says. */
  title: string;
  files: DocumentFiles;
  onReplace: (file: File) => void;
}

export function DocumentFile({ document, title, files, onReplace }: DocumentFileProps) {
  const { t } = useTranslation();
  const { formatCount, formatDay } = useFormat();
  const [isViewing, setIsViewing] = useState(false);
  const removal = useConfirmation(files.remove);
  const resetPicker = useRef<() => void>(null);
  const { id, fileName, mediaType, bytes, issuedOn, verdict, verdictNote } = document;
  const FileIcon = mediaType === 'application/pdf' ? IconFileText : IconPhoto;

  function replace(file: File | null) {
    if (file) onReplace(file);
    // Or choosing the same file again, after a failure, would go unnoticed.
    resetPicker.current?.();
  }

  return (
    <div className={classes.file}>
      <FileIcon size={18} stroke={1.6} aria-hidden />
      <div>
        <Group gap="xs" wrap="nowrap">
          <bdi className={classes.fileName}>{fileName}</bdi>
          <VerdictBadge verdict={verdict} />
        </Group>
        <Text size="xs" c="dimmed">
          {t('application.documents.size', { size: formatCount(Math.ceil(bytes / KILOBYTE)) })}
          {issuedOn && ` · ${t('application.documents.issued', { day: formatDay(issuedOn) })}`}
        </Text>
        {verdictNote && (
          <Text size="sm" mt={2}>
            <bdi>{verdictNote}</bdi>
          </Text>
        )}
      </div>
      <Group gap={0} wrap="nowrap">
        <Button {...ACTION} onClick={() => setIsViewing(true)}>
          {t('application.documents.view')}
        </Button>
        <FileButton accept={DOCUMENT_MEDIA_TYPES.join()} resetRef={resetPicker} onChange={replace}>
          {(picker) => (
            <Button {...ACTION} {...picker}>
              {t('application.documents.replace')}
            </Button>
          )}
        </FileButton>
        <Button {...ACTION} onClick={() => removal.ask(id)}>
          {t('application.documents.remove')}
        </Button>
      </Group>

      <DocumentDialog
        document={document}
        title={title}
        files={files}
        opened={isViewing}
        onClose={() => setIsViewing(false)}
      />
      <ConfirmDialog
        {...removal.dialog}
        title={t('application.documents.removeTitle')}
        confirmLabel={t('application.documents.remove')}
        isDestructive
      >
        <bdi className={classes.fileName}>{fileName}</bdi>
      </ConfirmDialog>
    </div>
  );
}
