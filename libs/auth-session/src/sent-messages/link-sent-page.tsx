import { Stack } from '@mantine/core';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryPage } from '../portal/entry-page';
import { BackToSignIn } from '../sign-in/back-to-sign-in';
import { ChangeRecipient } from './change-recipient';
import { InboxHint } from './inbox-hint';
import { Recipient } from './recipient';
import { ResendButton } from './resend-button';

/** What a stranger sees after asking for a link. It does not say whether the account exists. */
export function LinkSentPage(requested: ComponentProps<typeof ResendButton>) {
  const { t } = useTranslation();
  return (
    <EntryPage title={t('entry.checkEmail')} prompt={t('accountMessages.sent.link')}>
      <Stack>
        <Recipient message={requested.message} action={<ChangeRecipient />} />
        <ResendButton {...requested} />
        <InboxHint />
      </Stack>
      <BackToSignIn />
    </EntryPage>
  );
}
