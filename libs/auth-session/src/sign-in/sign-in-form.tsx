import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { describeIssue, Email, type FieldFault } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import type { Credentials } from './use-sign-in';

function faultOfEmail(email: string): FieldFault | null {
  const { issues } = v.safeParse(Email, email);
  return issues ? describeIssue(issues[0]).fault : null;
}

interface SignInFormProps {
  isSending: boolean;
  onSubmit: (credentials: Credentials) => void;
}

export function SignInForm({ isSending, onSubmit }: SignInFormProps) {
  const { t } = useTranslation();
  const form = useForm<Credentials>({
    initialValues: { email: '', password: '' },
    validate: {
      email: faultOfEmail,
      password: (password) => (password === '' ? 'passwordRequired' : null),
    },
  });

  // Faults are put into words at each render, so that they follow a change of language.
  function field(name: keyof Credentials) {
    const fault = form.errors[name] as FieldFault | undefined;
    const error = fault && t(`validation.${fault}`, { expected: '' });
    return { ...form.getInputProps(name), name, error, 'aria-invalid': Boolean(fault) };
  }

  const focusFirstFault = (faults: object) =>
    form.getInputNode(Object.keys(faults)[0] ?? '')?.focus();

  return (
    <form noValidate onSubmit={form.onSubmit(onSubmit, focusFirstFault)}>
      <Stack>
        <TextInput
          {...field('email')}
          label={t('auth.email')}
          size="md"
          dir="ltr"
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
        />
        <PasswordInput
          {...field('password')}
          label={t('auth.password')}
          size="md"
          autoComplete="current-password"
          visibilityToggleButtonProps={{ 'aria-label': t('auth.showPassword'), tabIndex: 0 }}
        />
        <Button type="submit" size="md" mt={4} loading={isSending}>
          {t('auth.signIn')}
        </Button>
      </Stack>
    </form>
  );
}
