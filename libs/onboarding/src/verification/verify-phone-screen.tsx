import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { call } from '@tajir/api-client';
import {
  CodeForm,
  CodeRequestForm,
  Recipient,
  recordResendWait,
  refreshSession,
  ResendButton,
  storeSession,
  useOwnResendWait,
  useSession,
  useSessionPolling,
  waitFromNow,
} from '@tajir/auth-session';
import { ACCOUNT_RULES, ownAccountEndpoints } from '@tajir/contracts';
import { showToast } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { VerificationStep } from './verification-step';

function CorrectPhone({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { institution, phone } = useSession();

  async function correct(phoneNbr: string) {
    storeSession(await call(ownAccountEndpoints.correctPhone, { body: { phoneNbr } }));
    recordResendWait(waitFromNow(ACCOUNT_RULES.resendAfterSeconds));
    showToast(t('entry.resend.code.done'));
    onClose();
  }

  return (
    <VerificationStep
      step="phone"
      title={t('entry.mobile.correctTitle')}
      prompt={t('entry.mobile.correctPrompt')}
    >
      <CodeRequestForm
        prefix={institution.phonePrefix}
        initialPhone={phone ?? ''}
        onSubmit={correct}
      />
      <Button variant="default" size="md" onClick={onClose}>
        {t('common.cancel')}
      </Button>
    </VerificationStep>
  );
}

export function VerifyPhoneScreen() {
  const { t } = useTranslation();
  const { phone } = useSession();
  const wait = useOwnResendWait();
  const [isCorrecting, correction] = useDisclosure();
  // Also moves on if the code was accepted but the connection then dropped.
  useSessionPolling();

  if (isCorrecting || phone === null) return <CorrectPhone onClose={correction.close} />;

  async function proceed(answer: { message: string }) {
    showToast(answer.message);
    await refreshSession();
  }

  const message = { kind: 'code', recipient: phone } as const;
  return (
    <VerificationStep
      step="phone"
      title={t('entry.mobile.title')}
      prompt={t('entry.mobile.prompt')}
    >
      <Recipient
        message={message}
        action={
          <Button variant="subtle" size="compact-sm" onClick={correction.open}>
            {t('entry.change')}
          </Button>
        }
      />
      <CodeForm
        key={wait.lastRecordedTimestamp}
        phone={phone}
        reason="verifyPhone"
        onAccepted={proceed}
      />
      <ResendButton message={message} wait={wait} onWait={recordResendWait} />
    </VerificationStep>
  );
}
