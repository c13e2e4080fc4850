import { FocusTrap, Modal } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ApplicationDocument } from '@tajir/contracts';
import { DocumentViewer, ViewerTool } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';
import type { DocumentFiles } from './use-document-files';

interface DocumentDialogProps {
  document: ApplicationDocument;
  title: string;
  files: DocumentFiles;
  opened: boolean;
  onClose: () => void;
}

export function DocumentDialog({ document, title, files, opened, onClose }: DocumentDialogProps) {
  const { t } = useTranslation();

  return (
    <Modal.Root opened={opened} onClose={onClose} size="56rem" centered>
      <Modal.Overlay />
      <Modal.Content aria-label={title}>
        <Modal.Body h="80dvh" p={0}>
          <FocusTrap.InitialFocus />
          <DocumentViewer
            document={document}
            load={(signal) => files.read(document.id, signal)}
            title={title}
            tools={<ViewerTool label={t('common.close')} icon={IconX} onClick={onClose} />}
          />
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
