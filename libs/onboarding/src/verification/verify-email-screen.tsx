import { call } from '@tajir/api-client';
import {
  BackToSignIn,
  EntryPage,
  isDeadLink,
  LinkCheck,
  LinkRequestForm,
  LinkSentPage,
  refreshSession,
  useCallOnce,
  useLinkToken,
  useOptionalSession,
  useRequestedMessage,
  useSpentLink,
  WayIn,
} from '@tajir/auth-session';
import { accountEndpoints } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';
import { SignUpSteps } from '../sign-up/sign-up-steps';

function DeadVerificationLink({ reason, isUsed }: { reason: string; isUsed?: boolean }) {
  const { t } = useTranslation();
  const { request } = useRequestedMessage();
  const isSignedIn = useOptionalSession() !== null;

  // A used link has done its work, and a signed-in user's own screen can send another.
  return (
    <EntryPage title={t('entry.deadLink')} prompt={reason}>
      {isUsed || isSignedIn ? (
        <WayIn />
      ) : (
        <>
          <LinkRequestForm
            onSubmit={(recipient) => request({ kind: 'verificationLink', recipient })}
          />
          <BackToSignIn />
        </>
      )}
    </EntryPage>
  );
}

function Verification({ token }: { token: string }) {
  const { markSpent } = useSpentLink();
  const { error, retry } = useCallOnce(async () => {
    await call(accountEndpoints.verifyEmail, { body: { token } });
    await refreshSession();
    await markSpent();
  });

  if (error && isDeadLink(error)) {
    return <DeadVerificationLink reason={error.message} isUsed={error.code === 'LINK_USED'} />;
  }
  return <LinkCheck error={error} onRetry={retry} />;
}

/** Where the emailed link leads: on any device, signed in or not. */
export function VerifyEmailScreen() {
  const { t } = useTranslation();
  const { isSpent } = useSpentLink();
  const { requested } = useRequestedMessage();
  const token = useLinkToken();

  if (isSpent) {
    return (
      <EntryPage
        title={t('entry.email.verified')}
        prompt={t('entry.email.verifiedPrompt')}
        progress={<SignUpSteps current="phone" />}
      >
        <WayIn />
      </EntryPage>
    );
  }
  if (requested) return <LinkSentPage {...requested} />;
  if (!token) return <DeadVerificationLink reason={t('errors.LINK_INVALID')} />;
  return <Verification key={token} token={token} />;
}
