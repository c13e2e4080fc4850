import { Alert, Anchor, Box, Button, Stack } from '@mantine/core';
import { Email, fault } from '@tajir/contracts';
import { EmailField, FormFailure, PasswordField, useSchemaForm } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import * as v from 'valibot';
import { useStore } from 'zustand';
import { PATHS } from '../portal/paths';
import { usePortal } from '../portal/portal-context';
import { TextLink } from '../portal/text-link';
import { sessionEnding } from '../session/session-actions';
import { DemoAccounts } from './demo-accounts';
import type { Credentials } from './open-session';

const SignInValues = v.object({
  email: Email,
  password: v.pipe(v.string(), v.nonEmpty(fault('passwordRequired'))),
});

export function SignInForm({ onSubmit }: { onSubmit: (credentials: Credentials) => unknown }) {
  const { t } = useTranslation();
  const { application, config } = usePortal();
  const { notice } = useStore(sessionEnding);
  const form = useSchemaForm({ schema: SignInValues, initialValues: { email: '', password: '' } });
  const submit = form.submit(onSubmit);
  const { demo } = config;

  function submitAs(credentials: Credentials) {
    form.setValues(credentials);
    submit();
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        {notice && !form.failure && <Alert p="sm">{notice}</Alert>}
        <FormFailure>{form.failure}</FormFailure>
        <EmailField
          {...form.getInputProps('email')}
          label={t('auth.email')}
          size="md"
          autoComplete="username"
          autoFocus
        />
        {/* The link sits beside the label, but follows the field for the keyboard. */}
        <Box pos="relative">
          <PasswordField {...form.getInputProps('password')} label={t('auth.password')} size="md" />
          <Anchor
            component={Link}
            to={PATHS.forgotPassword}
            size="sm"
            pos="absolute"
            top={2}
            style={{ insetInlineEnd: 0 }}
          >
            {t('auth.forgotPassword')}
          </Anchor>
        </Box>
        <Button type="submit" size="md" mt={4} loading={form.submitting}>
          {t('auth.signIn')}
        </Button>
      </Stack>
      {application === 'merchant' && (
        <TextLink to={PATHS.signUp} lead={t('auth.noAccount')}>
          {t('auth.signUp')}
        </TextLink>
      )}
      {demo && demo.accounts.length > 0 && (
        <DemoAccounts
          accounts={demo.accounts}
          isDisabled={form.submitting}
          onChoose={(email) => submitAs({ email, password: demo.password })}
        />
      )}
    </form>
  );
}
