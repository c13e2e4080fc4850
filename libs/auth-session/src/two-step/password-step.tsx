import { Text } from '@mantine/core';
import { DialogForm, PasswordField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { CurrentPassword } from '../profile/current-password';
import { digestPassword } from '../sign-in/digest-password';

interface PasswordStepProps {
  prompt: string;
  submitLabel: string;
  isDestructive?: boolean;
  onSubmit: (body: { password: string }) => Promise<unknown>;
  onCancel?: () => void;
}

/** Asks for the password before a change that an unattended screen must not be enough for. */
export function PasswordStep({ prompt, onSubmit, ...props }: PasswordStepProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: CurrentPassword, initialValues: { password: '' } });

  return (
    <DialogForm
      {...props}
      form={form}
      onSubmit={form.submit(({ password }) => onSubmit({ password: digestPassword(password) }))}
    >
      <Text>{prompt}</Text>
      <PasswordField
        {...form.getInputProps('password')}
        label={t('profile.password.current')}
        data-autofocus
      />
    </DialogForm>
  );
}
