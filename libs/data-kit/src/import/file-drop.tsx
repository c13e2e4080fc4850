import '@mantine/dropzone/styles.layer.css';
import { Alert, Button, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconAlertCircle, IconFileUpload } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './import.module.css';
import { StepProgress } from './step-progress';

interface FileDropProps {
  /** Which files are welcome. */
  hint: string;
  onFile: (file: File) => void;
  /** The upload under way, whose progress then takes the drop zone's place. */
  sending?: { fileName: string; percent: number } | undefined;
  onCancel?: () => void;
  errorMessage?: string | undefined;
}

export function FileDrop({ hint, onFile, sending, onCancel, errorMessage }: FileDropProps) {
  const { t } = useTranslation();
  const [hasSeveral, setHasSeveral] = useState(false);
  const fault = hasSeveral ? t('fileImport.drop.oneFile') : errorMessage;

  function take([file]: File[]) {
    setHasSeveral(false);
    if (file) onFile(file);
  }

  return (
    <Stack gap="xs" flex={1}>
      {sending ? (
        <div className={classes.sending}>
          <StepProgress
            label={t('fileImport.drop.sending', { fileName: sending.fileName })}
            percent={sending.percent}
          />
          {onCancel && (
            <Button variant="default" size="xs" onClick={onCancel}>
              {t('common.cancel')}
            </Button>
          )}
        </div>
      ) : (
        <Dropzone
          className={classes.dropzone}
          multiple={false}
          inputProps={{ 'aria-label': t('fileImport.drop.file') }}
          onDrop={take}
          onReject={() => setHasSeveral(true)}
        >
          <IconFileUpload size={28} stroke={1.5} aria-hidden />
          <Text fw={600}>{t('fileImport.drop.invitation')}</Text>
          <Text size="sm" c="dimmed">
            {hint}
          </Text>
        </Dropzone>
      )}
      {fault && (
        <Alert color="red" py="xs" icon={<IconAlertCircle aria-hidden />}>
          {fault}
        </Alert>
      )}
    </Stack>
  );
}
