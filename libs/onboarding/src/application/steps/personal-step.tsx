import { Divider, NativeSelect, SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { LANGUAGES } from '@tajir/domain';
import { LANGUAGE_NAMES } from '@tajir/i18n';
import { DayField, EmailField, PhoneField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../draft/use-draft';
import { useFieldProps } from './use-field-props';

const NAMES = [
  ['firstName', 'given-name'],
  ['fatherName', 'additional-name'],
  ['lastName', 'family-name'],
] as const;

function OwnerContactFields({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const { institution } = useSession();
  const field = useFieldProps(draft);

  return (
    <>
      <Divider color="var(--tajir-rule)" />
      <div>
        <Title order={3}>{t('application.contact.title')}</Title>
        <Text c="dimmed">{t('application.contact.hint')}</Text>
      </div>
      <SimpleGrid cols={2}>
        <EmailField {...field('email')} autoComplete="off" />
        <PhoneField
          {...field('phone')}
          prefix={institution.phonePrefix}
          description={t('application.optional')}
          autoComplete="off"
        />
        <NativeSelect
          label={t('application.contact.language')}
          data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          {...draft.form.getInputProps('language')}
        />
      </SimpleGrid>
    </>
  );
}

export function PersonalStep({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const field = useFieldProps(draft);

  return (
    <>
      <SimpleGrid cols={3}>
        {NAMES.map(([name, autoComplete]) => (
          <TextInput
            key={name}
            {...field(name)}
            autoComplete={draft.isStaff ? 'off' : autoComplete}
          />
        ))}
      </SimpleGrid>
      <DayField {...field('dateOfBirth')} description={t('application.ageHint')} />
      {draft.isStaff && <OwnerContactFields draft={draft} />}
    </>
  );
}
