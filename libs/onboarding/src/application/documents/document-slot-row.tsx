import '@mantine/dropzone/styles.layer.css';
import { Button, Group, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import {
  IconAlertCircleFilled,
  IconCircleCheckFilled,
  IconCircleDashed,
  IconUpload,
} from '@tabler/icons-react';
import { DOCUMENT_MEDIA_TYPES } from '@tajir/contracts';
import { isInSlot, type Day, type DocumentSlot } from '@tajir/domain';
import { StatusBadge } from '@tajir/ui-kit';
import { useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DocumentFile } from './document-file';
import classes from './documents.module.css';
import { IssueDateDialog } from './issue-date-dialog';
import { TransferRow } from './transfer-row';
import type { DocumentFiles, UploadDetails } from './use-document-files';

const MARKS = {
  empty: IconCircleDashed,
  given: IconCircleCheckFilled,
  rejected: IconAlertCircleFilled,
};

interface DocumentSlotRowProps {
  slot: DocumentSlot;
  name: string;
  isNeeded: boolean;
  files: DocumentFiles;
  today: Day;
}

export function DocumentSlotRow({ slot, name, isNeeded, files, today }: DocumentSlotRowProps) {
  const { t } = useTranslation();
  const nameId = useId();
  const openPicker = useRef<() => void>(null);
  const [undated, setUndated] = useState<{ chosen: File[]; replaces?: string }>();
  const documents = files.documents.filter((document) => isInSlot(document, slot));
  const transfers = files.transfers.filter((transfer) => isInSlot(transfer.slot, slot));
  const isRejected = documents.some(({ verdict }) => verdict === 'REJECTED');
  const filledState = isRejected ? 'rejected' : 'given';
  const state = documents.length > 0 ? filledState : 'empty';
  const Mark = MARKS[state];

  function send(chosen: File[], details: UploadDetails) {
    for (const { id, failure } of transfers) if (failure) files.dismiss(id);
    for (const file of chosen) void files.add(slot, file, details);
  }

  function take(chosen: File[], replaces?: string) {
    if (slot.kind === 'commercialCircular') setUndated({ chosen, replaces });
    else send(chosen, { replaces });
  }

  return (
    <div role="group" aria-labelledby={nameId}>
      <Dropzone
        className={classes.slot}
        openRef={openPicker}
        activateOnClick={false}
        activateOnKeyboard={false}
        enablePointerEvents
        useFsAccessApi={false}
        // Only narrows the picker: the server judges a file by its content, and says what is wrong.
        inputProps={{ 'aria-label': name, accept: DOCUMENT_MEDIA_TYPES.join() }}
        onDrop={(chosen) => take(chosen)}
      >
        <div className={classes.slotHead}>
          <Mark size={20} stroke={1.6} className={classes.mark} data-state={state} aria-hidden />
          <div>
            <Group gap="xs">
              <Text id={nameId} fw={500}>
                {name}
              </Text>
              {slot.kind === 'identity' && (
                <StatusBadge tone="neutral">{t('application.documents.required')}</StatusBadge>
              )}
            </Group>
            <Text size="sm" c="dimmed">
              {t(`application.documents.hints.${isNeeded ? slot.kind : 'notNeeded'}`)}
            </Text>
          </div>
          <Button
            variant="default"
            size="xs"
            leftSection={<IconUpload size={14} aria-hidden />}
            onClick={() => openPicker.current?.()}
          >
            {t(`application.documents.${state === 'empty' ? 'choose' : 'addAnother'}`)}
          </Button>
        </div>
        {documents.map((document) => (
          <DocumentFile
            key={document.id}
            document={document}
            title={name}
            files={files}
            onReplace={(file) => take([file], document.id)}
          />
        ))}
        {transfers.map((transfer) => (
          <TransferRow key={transfer.id} transfer={transfer} onDismiss={files.dismiss} />
        ))}
      </Dropzone>
      {undated && (
        <IssueDateDialog
          today={today}
          onClose={() => setUndated(undefined)}
          onDated={(issuedOn) => send(undated.chosen, { issuedOn, replaces: undated.replaces })}
        />
      )}
    </div>
  );
}
