import { ApiError, call } from '@tajir/api-client';
import { ownAccountEndpoints } from '@tajir/contracts';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordStep } from './password-step';
import { ScanStep, type AuthenticatorKey } from './scan-step';

interface TwoStepSetupProps {
  /** Drops the present authenticator first, on the same password. */
  isReplacing?: boolean;
  onConfirmed: (recoveryCodes: string[]) => void;
  onCancel?: () => void;
}

/** An earlier try may have got that far, and then failed. */
function unlessAlreadyOff(error: unknown) {
  if (!(error instanceof ApiError && error.code === 'TWO_STEP_IS_OFF')) throw error;
}

/** From the password to an authenticator that has given a right code. */
export function TwoStepSetup({ isReplacing = false, onConfirmed, onCancel }: TwoStepSetupProps) {
  const { t } = useTranslation();
  const [key, setKey] = useState<AuthenticatorKey>();

  async function begin(body: { password: string }) {
    if (isReplacing) {
      await call(ownAccountEndpoints.turnOffTwoStep, { body }).catch(unlessAlreadyOff);
    }
    setKey(await call(ownAccountEndpoints.beginTwoStep, { body }));
  }

  if (key) return <ScanStep {...key} onConfirmed={onConfirmed} onCancel={onCancel} />;
  return (
    <PasswordStep
      prompt={t(`profile.twoStep.${isReplacing ? 'move' : 'setUp'}.prompt`)}
      submitLabel={t('profile.twoStep.continue')}
      onSubmit={begin}
      onCancel={onCancel}
    />
  );
}
