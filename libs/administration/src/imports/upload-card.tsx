import { Stack } from '@mantine/core';
import { useAppConfig } from '@tajir/auth-session';
import { FileDrop } from '@tajir/data-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';
import { LayoutFields } from './layout-fields';
import { SampleFileOffer } from './sample-file-offer';
import { STANDARD_SETTINGS } from './upload-settings';
import { useFeedUpload } from './use-feed-upload';

export function UploadCard({ onUploaded }: { onUploaded: (id: string) => void }) {
  const { t } = useTranslation();
  const { demo } = useAppConfig();
  const [settings, setSettings] = useState(STANDARD_SETTINGS);
  const { sending, errorMessage, send, cancel } = useFeedUpload(onUploaded);

  return (
    <section className={classes.upload} aria-label={t('imports.upload.title')}>
      <Stack gap="md">
        <LayoutFields settings={settings} onChange={setSettings} />
      </Stack>

      <Stack gap="xs">
        <FileDrop
          hint={t('imports.upload.dropHint')}
          sending={sending}
          errorMessage={errorMessage}
          onFile={(file) => void send(file, settings)}
          onCancel={cancel}
        />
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
