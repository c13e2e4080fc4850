import { Select, TextInput, type SelectProps, type TextInputProps } from '@mantine/core';
import { MAX_CODE_LENGTH, PROFILE_NAMES } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { useSavedProfiles } from './profiles/use-saved-profiles';
import type { UploadSettings } from './upload-settings';

/** No profile has a blank name. */
const RECOGNISE = ' ';

/** A built-in profile's name is translated; a saved one's is the user's own. */
export function useProfileLabel() {
  const { t } = useTranslation();
  return (name: string) => {
    const builtIn = PROFILE_NAMES.find((each) => each === name);
    return builtIn ? t(`imports.profiles.${builtIn}`) : name;
  };
}

interface LayoutSelectProps extends Pick<SelectProps, 'description' | 'disabled'> {
  value: string | undefined;
  onChange: (profile: string | undefined) => void;
}

export function LayoutSelect({ value, onChange, ...select }: LayoutSelectProps) {
  const { t } = useTranslation();
  const labelOf = useProfileLabel();
  const saved = useSavedProfiles().data?.map(({ profile }) => profile.name) ?? [];
  const names = new Set([...PROFILE_NAMES, ...saved.toSorted(), ...(value ? [value] : [])]);

  return (
    <Select
      {...select}
      label={t('imports.layout')}
      data={[
        { value: RECOGNISE, label: t('imports.upload.recognise') },
        ...[...names].map((name) => ({ value: name, label: labelOf(name) })),
      ]}
      value={value ?? RECOGNISE}
      onChange={(chosen) => onChange(chosen === null || chosen === RECOGNISE ? undefined : chosen)}
      allowDeselect={false}
    />
  );
}

export function MerchantIdField(props: TextInputProps) {
  const { t } = useTranslation();
  return (
    <TextInput
      label={t('imports.merchantId')}
      autoComplete="off"
      maxLength={MAX_CODE_LENGTH}
      {...props}
    />
  );
}

interface LayoutFieldsProps {
  settings: UploadSettings;
  onChange: (settings: UploadSettings) => void;
}

/** What may be said of a file before it is read. */
export function LayoutFields({ settings, onChange }: LayoutFieldsProps) {
  const { t } = useTranslation();
  return (
    <>
      <LayoutSelect
        description={t('imports.upload.layoutHint')}
        value={settings.profile}
        onChange={(profile) => onChange({ ...settings, profile })}
      />
      <MerchantIdField
        description={t('imports.upload.merchantHint')}
        value={settings.merchantId}
        onChange={(event) => onChange({ ...settings, merchantId: event.target.value })}
      />
    </>
  );
}
