import { Switch, TextInput } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { InstitutionChange } from '@tajir/contracts';
import { DetailList, DialogForm, Identifier, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { InstitutionCard, type CardProps, type SettingsFormProps } from './institution-card';
import { RegionFields } from './region-fields';

const CODES = ['code', 'supportPhone', 'timeZone', 'defaultCurrency', 'phonePrefix'] as const;

function GeneralForm({ settings, save, onCancel }: SettingsFormProps) {
  const { t } = useTranslation();
  const isSuperAdmin = useSession().grants.includes('institutions:manage');
  const { timeZone, defaultCurrency, phonePrefix, supportPhone, needsSecondAdmin } = settings;
  const form = useSchemaForm({
    schema: InstitutionChange,
    initialValues: {
      timeZone,
      defaultCurrency,
      phonePrefix,
      supportPhone: supportPhone ?? '',
      needsSecondAdmin,
    },
  });

  return (
    <DialogForm form={form} onSubmit={form.submit(save)} onCancel={onCancel}>
      <TextInput
        {...form.getInputProps('supportPhone')}
        label={t('institutions.fields.supportPhone')}
        description={t('institutions.hints.supportPhone')}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        type="tel"
        autoComplete="off"
        data-autofocus
      />
      <RegionFields propsOf={form.getInputProps} isTimeZoneLocked={settings.isTimeZoneLocked} />
      <Switch
        {...form.getInputProps('needsSecondAdmin', { type: 'checkbox' })}
        label={t('institutions.fields.needsSecondAdmin')}
        description={t('institutions.hints.needsSecondAdmin')}
        disabled={!isSuperAdmin}
      />
    </DialogForm>
  );
}

export function GeneralCard(props: CardProps) {
  const { t } = useTranslation();
  const { settings } = props;

  const codes = CODES.map((field) => ({
    label: t(`institutions.fields.${field}`),
    value: <Identifier value={settings[field] ?? '—'} />,
  }));
  const secondAdmin = {
    label: t('institutions.fields.needsSecondAdmin'),
    value: t(settings.needsSecondAdmin ? 'institutions.required' : 'institutions.notRequired'),
  };

  return (
    <InstitutionCard {...props} subject="general" Form={GeneralForm}>
      <DetailList items={[...codes, secondAdmin]} />
    </InstitutionCard>
  );
}
