import { SegmentedControl } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { WithInstitutions } from '../institutions/with-institutions';
import { EntryPage } from '../portal/entry-page';
import { LinkRequestForm } from '../sent-messages/link-request-form';
import { LinkSentPage } from '../sent-messages/link-sent-page';
import { useRequestedMessage } from '../sent-messages/use-requested-message';
import { BackToSignIn } from '../sign-in/back-to-sign-in';
import { CodeRequestForm } from '../sent-messages/code-request-form';
import { ResetCodePage } from './reset-code-page';

const CHANNELS = ['email', 'sms'] as const;

export default function ForgotPasswordScreen() {
  const { t } = useTranslation();
  const { requested, request } = useRequestedMessage();
  const [channel, setChannel] = useState('email');

  if (requested) {
    const Page = requested.message.kind === 'code' ? ResetCodePage : LinkSentPage;
    return <Page {...requested} />;
  }
  return (
    <EntryPage title={t('entry.forgot.title')} prompt={t('entry.forgot.prompt')}>
      <SegmentedControl
        fullWidth
        mb="md"
        aria-label={t('entry.forgot.channel')}
        data={CHANNELS.map((value) => ({ value, label: t(`entry.forgot.${value}`) }))}
        value={channel}
        onChange={setChannel}
      />
      {channel === 'email' ? (
        <LinkRequestForm onSubmit={(recipient) => request({ kind: 'resetLink', recipient })} />
      ) : (
        <WithInstitutions placeholderHeight={126}>
          {([{ phonePrefix }]) => (
            <CodeRequestForm
              prefix={phonePrefix}
              onSubmit={(recipient) => request({ kind: 'code', recipient })}
            />
          )}
        </WithInstitutions>
      )}
      <BackToSignIn />
    </EntryPage>
  );
}
