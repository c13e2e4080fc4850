import { Select, TextInput } from '@mantine/core';
import { MAX_CODE_LENGTH, PROFILE_NAMES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { profileNamed, type UploadSettings } from './upload-settings';

interface LayoutFieldsProps {
  settings: UploadSettings;
  onChange: (settings: UploadSettings) => void;
}

/** What has to be known of a file before it can be read. */
export function LayoutFields({ settings, onChange }: LayoutFieldsProps) {
  const { t } = useTranslation();
  return (
    <>
      <Select
        label={t('imports.layout')}
        description={t('imports.upload.layoutHint')}
        data={PROFILE_NAMES.map((name) => ({ value: name, label: t(`imports.profiles.${name}`) }))}
        value={settings.profile}
        onChange={(chosen) => onChange({ ...settings, profile: profileNamed(chosen) })}
        allowDeselect={false}
      />
      <TextInput
        label={t('imports.merchantId')}
        description={t('imports.upload.merchantHint')}
        autoComplete="off"
        maxLength={MAX_CODE_LENGTH}
        value={settings.merchantId}
        onChange={(event) => onChange({ ...settings, merchantId: event.target.value })}
      />
    </>
  );
}
