import { ApiError } from '@tajir/api-client';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { EntryPage } from '../portal/entry-page';
import { usePortal } from '../portal/portal-context';
import { authSlice } from '../state/auth-slice';
import { openSession, type Credentials } from './open-session';
import { SecondStep } from './second-step';
import { SignInForm } from './sign-in-form';

export function SignInScreen() {
  const { t } = useTranslation();
  const portal = usePortal();
  const returnTo: unknown = useLocation().state;
  const auth = authSlice.useValue();
  const [awaitingCode, setAwaitingCode] = useState<Credentials>();

  async function signIn(credentials: Credentials) {
    try {
      await openSession(portal, credentials);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'TWO_STEP_REQUIRED')) throw error;
      setAwaitingCode(credentials);
    }
  }

  if (auth) return <Navigate to={typeof returnTo === 'string' ? returnTo : '/'} replace />;
  if (awaitingCode) {
    return (
      <SecondStep
        onSubmit={(twoStepCode) => openSession(portal, { ...awaitingCode, twoStepCode })}
        onBack={() => setAwaitingCode(undefined)}
      />
    );
  }
  return (
    <EntryPage title={t('auth.signIn')} prompt={t(`auth.welcome.${portal.application}.prompt`)}>
      <SignInForm onSubmit={signIn} />
    </EntryPage>
  );
}
