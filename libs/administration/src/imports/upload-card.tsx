import '@mantine/dropzone/styles.layer.css';
import { Alert, Button, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconAlertCircle, IconFileUpload } from '@tabler/icons-react';
import { useAppConfig } from '@tajir/auth-session';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';
import { LayoutFields } from './layout-fields';
import { SampleFileOffer } from './sample-file-offer';
import { StepProgress } from './step-progress';
import { STANDARD_SETTINGS } from './upload-settings';
import { useFeedUpload } from './use-feed-upload';

export function UploadCard({ onUploaded }: { onUploaded: (id: string) => void }) {
  const { t } = useTranslation();
  const { demo } = useAppConfig();
  const [settings, setSettings] = useState(STANDARD_SETTINGS);
  const { sending, errorMessage, send, refuse, cancel } = useFeedUpload(onUploaded);

  function sendDropped([file]: File[]) {
    if (file) void send(file, settings);
  }

  return (
    <section className={classes.upload} aria-label={t('imports.upload.title')}>
      <Stack gap="md">
        <LayoutFields settings={settings} onChange={setSettings} />
      </Stack>

      <Stack gap="xs">
        {sending ? (
          <div className={classes.sending}>
            <StepProgress
              label={t('imports.upload.sending', { fileName: sending.fileName })}
              percent={sending.percent}
            />
            <Button variant="default" size="xs" onClick={cancel}>
              {t('common.cancel')}
            </Button>
          </div>
        ) : (
          <Dropzone
            className={classes.dropzone}
            multiple={false}
            inputProps={{ 'aria-label': t('imports.upload.file') }}
            onDrop={sendDropped}
            onReject={() => refuse(t('imports.upload.oneFile'))}
          >
            <IconFileUpload size={28} stroke={1.5} aria-hidden />
            <Text fw={600}>{t('imports.upload.drop')}</Text>
            <Text size="sm" c="dimmed">
              {t('imports.upload.dropHint')}
            </Text>
          </Dropzone>
        )}
        {errorMessage && (
          <Alert color="red" py="xs" icon={<IconAlertCircle aria-hidden />}>
            {errorMessage}
          </Alert>
        )}
        {demo && (
          <SampleFileOffer
            isDisabled={sending !== undefined}
            onChoose={(file) => send(file, STANDARD_SETTINGS)}
          />
        )}
      </Stack>
    </section>
  );
}
