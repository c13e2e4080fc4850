import '@mantine/dropzone/styles.layer.css';
import { Alert, Button, Select, Stack, Text, TextInput } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconAlertCircle, IconFileUpload } from '@tabler/icons-react';
import { useAppConfig } from '@tajir/auth-session';
import { MAX_CODE_LENGTH, PROFILE_NAMES, type ProfileName } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './imports.module.css';
import { SampleFileOffer } from './sample-file-offer';
import { StepProgress } from './step-progress';
import { useFeedUpload } from './use-feed-upload';

export function UploadCard({ onUploaded }: { onUploaded: (id: string) => void }) {
  const { t } = useTranslation();
  const { demo } = useAppConfig();
  const [profile, setProfile] = useState<ProfileName>('native');
  const [merchantId, setMerchantId] = useState('');
  const { sending, errorMessage, send, refuse, cancel } = useFeedUpload(onUploaded);

  function sendDropped([file]: File[]) {
    if (file) void send(file, { profile, merchantId: merchantId.trim() || undefined });
  }

  return (
    <section className={classes.upload} aria-label={t('imports.upload.title')}>
      <Stack gap="md">
        <Select
          label={t('imports.layout')}
          description={t('imports.upload.layoutHint')}
          data={PROFILE_NAMES.map((name) => ({
            value: name,
            label: t(`imports.profiles.${name}`),
          }))}
          value={profile}
          onChange={(chosen) =>
            setProfile(PROFILE_NAMES.find((name) => name === chosen) ?? profile)
          }
          allowDeselect={false}
        />
        <TextInput
          label={t('imports.merchantId')}
          description={t('imports.upload.merchantHint')}
          autoComplete="off"
          maxLength={MAX_CODE_LENGTH}
          value={merchantId}
          onChange={(event) => setMerchantId(event.target.value)}
        />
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
            onChoose={(file) => send(file, { profile: 'native' })}
          />
        )}
      </Stack>
    </section>
  );
}
