import { SimpleGrid, TextInput, type TextInputProps } from '@mantine/core';
import { EmailField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

interface PersonFieldsProps {
  propsOf: (field: 'firstName' | 'lastName' | 'email') => TextInputProps;
  emailHint: string;
}

/** Whom an invitation to the back office is for. */
export function PersonFields({ propsOf, emailHint }: PersonFieldsProps) {
  const { t } = useTranslation();

  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          {...propsOf('firstName')}
          label={t('profile.details.firstName')}
          autoComplete="off"
          data-autofocus
        />
        <TextInput
          {...propsOf('lastName')}
          label={t('profile.details.lastName')}
          autoComplete="off"
        />
      </SimpleGrid>
      <EmailField
        {...propsOf('email')}
        label={t('auth.email')}
        description={emailHint}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        autoComplete="off"
      />
    </>
  );
}
