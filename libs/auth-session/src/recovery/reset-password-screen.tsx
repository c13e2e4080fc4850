import { Button, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { accountEndpoints, Email } from '@tajir/contracts';
import { ConfirmedPassword, FormFailure, NewPasswordFields, useSchemaForm } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import * as v from 'valibot';
import { EntryPage } from '../portal/entry-page';
import { PATHS } from '../portal/paths';
import { isDeadLink } from '../sent-messages/is-dead-link';
import { useLinkToken } from '../sent-messages/use-link-token';
import { useSpentLink } from '../sent-messages/use-spent-link';
import { endSession } from '../session/session-actions';
import { BackToSignIn } from '../sign-in/back-to-sign-in';
import { digestPassword } from '../sign-in/digest-password';
import { WayIn } from '../sign-in/way-in';
import { authSlice } from '../state/auth-slice';
import { AccountEmail } from './account-email';

function DeadResetLink({ reason }: { reason: string }) {
  const { t } = useTranslation();
  return (
    <EntryPage title={t('entry.deadLink')} prompt={reason}>
      <Button component={Link} to={PATHS.forgotPassword} size="md" fullWidth>
        {t('entry.reset.askAgain')}
      </Button>
      <BackToSignIn />
    </EntryPage>
  );
}

function NewPasswordPage({ username, resetToken }: { username: string; resetToken: string }) {
  const { t } = useTranslation();
  const { markSpent } = useSpentLink();
  const [linkFault, setLinkFault] = useState<string>();
  const form = useSchemaForm({
    schema: ConfirmedPassword,
    initialValues: { newPassword: '', confirmation: '' },
  });

  const submit = form.submit(async ({ newPassword }) => {
    const body = { username, resetToken, newPassword: digestPassword(newPassword) };
    await call(accountEndpoints.resetPassword, { body }).catch((error: Error) => {
      if (isDeadLink(error)) setLinkFault(error.message);
      throw error;
    });
    // The server has just signed this account out everywhere.
    if (authSlice.read()?.email === username) endSession(null);
    await markSpent();
  });

  if (linkFault) return <DeadResetLink reason={linkFault} />;
  return (
    <EntryPage title={t('entry.reset.title')} prompt={t('entry.reset.prompt')}>
      <form noValidate onSubmit={submit}>
        <Stack>
          <FormFailure>{form.failure}</FormFailure>
          <AccountEmail email={username} />
          <NewPasswordFields form={form} size="md" />
          <Button type="submit" size="md" mt={4} loading={form.submitting}>
            {t('entry.reset.save')}
          </Button>
        </Stack>
      </form>
    </EntryPage>
  );
}

export default function ResetPasswordScreen() {
  const { t } = useTranslation();
  const { isSpent } = useSpentLink();
  const token = useLinkToken();
  const [search] = useSearchParams();
  const email = v.safeParse(Email, search.get('email'));

  if (isSpent) {
    return (
      <EntryPage title={t('entry.reset.done')} prompt={t('accountMessages.done.passwordReset')}>
        <WayIn />
      </EntryPage>
    );
  }
  if (!token || !email.success) return <DeadResetLink reason={t('errors.LINK_INVALID')} />;
  return <NewPasswordPage key={token} username={email.output} resetToken={token} />;
}
