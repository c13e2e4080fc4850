import { Alert, Stack } from '@mantine/core';
import { useState, type ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { createSearchParams, useNavigate } from 'react-router';
import { EntryPage } from '../portal/entry-page';
import { PATHS } from '../portal/paths';
import { ChangeRecipient } from '../sent-messages/change-recipient';
import { CodeForm, type CodeAnswer } from '../sent-messages/code-form';
import { InboxHint } from '../sent-messages/inbox-hint';
import { Recipient } from '../sent-messages/recipient';
import { ResendButton } from '../sent-messages/resend-button';
import { BackToSignIn } from '../sign-in/back-to-sign-in';

export function ResetCodePage(requested: ComponentProps<typeof ResendButton>) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [needsAnotherCode, setNeedsAnotherCode] = useState(false);
  const { message, wait } = requested;

  async function proceed({ username, resetToken }: CodeAnswer) {
    // The first code that a phone ever accepts only verifies it.
    if (!username || !resetToken) return setNeedsAnotherCode(true);
    const search = createSearchParams({ token: resetToken, email: username }).toString();
    await navigate({ pathname: PATHS.resetPassword, search }, { replace: true });
  }

  return (
    <EntryPage title={t('entry.forgot.enterCode')} prompt={t('accountMessages.sent.code')}>
      <Stack>
        {needsAnotherCode && <Alert p="sm">{t('entry.forgot.needsAnotherCode')}</Alert>}
        <Recipient message={message} action={<ChangeRecipient />} />
        <CodeForm
          key={wait.lastRecordedTimestamp}
          phone={message.recipient}
          reason="resetPassword"
          onAccepted={proceed}
        />
        <ResendButton {...requested} />
        <InboxHint />
      </Stack>
      <BackToSignIn />
    </EntryPage>
  );
}
