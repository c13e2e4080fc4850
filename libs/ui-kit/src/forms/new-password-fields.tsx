import type { MantineSize } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { PasswordField } from './password-field';
import { PasswordRules } from './password-rules';

interface NewPasswordFieldsProps {
  form: {
    values: { newPassword: string };
    getInputProps: (path: 'newPassword' | 'confirmation') => GetInputPropsReturnType;
  };
  label?: string;
  size?: MantineSize;
}

/** The fields `newPassword` and `confirmation`, which `ConfirmedPassword` checks. */
export function NewPasswordFields({ form, label, size }: NewPasswordFieldsProps) {
  const { t } = useTranslation();
  return (
    <>
      <div>
        <PasswordField
          {...form.getInputProps('newPassword')}
          label={label ?? t('forms.newPassword')}
          size={size}
          autoComplete="new-password"
        />
        <PasswordRules password={form.values.newPassword} />
      </div>
      <PasswordField
        {...form.getInputProps('confirmation')}
        label={t('forms.confirmPassword')}
        size={size}
        autoComplete="new-password"
      />
    </>
  );
}
