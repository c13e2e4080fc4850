import { TextInput } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { institutionSettingsEndpoints, NewInstitution, type Institution } from '@tajir/contracts';
import { DialogForm, showToast, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { RegionFields } from './region-fields';

interface NewInstitutionFormProps {
  onCreated: (institution: Institution) => void;
  onCancel: () => void;
}

export function NewInstitutionForm({ onCreated, onCancel }: NewInstitutionFormProps) {
  const { t } = useTranslation();
  const { timeZone, defaultCurrency, phonePrefix } = useSession().institution;
  const form = useSchemaForm({
    schema: NewInstitution,
    initialValues: { name: '', code: '', timeZone, defaultCurrency, phonePrefix },
  });

  async function create(body: NewInstitution) {
    onCreated(await call(institutionSettingsEndpoints.createInstitution, { body }));
    showToast(t('institutions.created'));
  }

  return (
    <DialogForm
      form={form}
      onSubmit={form.submit(create)}
      submitLabel={t('institutions.create')}
      onCancel={onCancel}
    >
      <TextInput
        {...form.getInputProps('name')}
        label={t('institutions.fields.name')}
        autoComplete="off"
        data-autofocus
      />
      <TextInput
        {...form.getInputProps('code')}
        label={t('institutions.fields.code')}
        description={t('institutions.hints.code')}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        autoComplete="off"
      />
      <RegionFields propsOf={form.getInputProps} />
    </DialogForm>
  );
}
