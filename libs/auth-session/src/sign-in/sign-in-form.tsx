import { Button, Stack } from '@mantine/core';
import { Email, fault } from '@tajir/contracts';
import { EmailField, PasswordField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import type { Credentials } from './use-sign-in';

const SignInValues = v.object({
  email: Email,
  password: v.pipe(v.string(), v.nonEmpty(fault('passwordRequired'))),
});

interface SignInFormProps {
  isSending: boolean;
  onSubmit: (credentials: Credentials) => void;
}

export function SignInForm({ isSending, onSubmit }: SignInFormProps) {
  const { t } = useTranslation();
  const form = useSchemaForm({ schema: SignInValues, initialValues: { email: '', password: '' } });

  return (
    <form noValidate onSubmit={form.submit(onSubmit)}>
      <Stack>
        <EmailField
          {...form.getInputProps('email')}
          label={t('auth.email')}
          size="md"
          autoComplete="username"
          autoFocus
        />
        <PasswordField {...form.getInputProps('password')} label={t('auth.password')} size="md" />
        <Button type="submit" size="md" mt={4} loading={isSending}>
          {t('auth.signIn')}
        </Button>
      </Stack>
    </form>
  );
}
