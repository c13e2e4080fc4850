import { Text } from '@mantine/core';
import {
  Recipient,
  recordResendWait,
  ResendButton,
  useOwnResendWait,
  useSession,
  useSessionPolling,
} from '@tajir/auth-session';
import { useTranslation } from 'react-i18next';
import { StartAgain } from './start-again';
import { VerificationStep } from './verification-step';

export function CheckEmailScreen() {
  const { t } = useTranslation();
  const message = { kind: 'verificationLink', recipient: useSession().email } as const;
  const wait = useOwnResendWait();
  useSessionPolling();

  return (
    <VerificationStep step="email" title={t('entry.checkEmail')} prompt={t('entry.email.prompt')}>
      <Recipient message={message} action={<StartAgain />} />
      <Text size="sm" c="dimmed">
        {t('entry.email.notThere')}
      </Text>
      <ResendButton message={message} wait={wait} onWait={recordResendWait} />
    </VerificationStep>
  );
}
