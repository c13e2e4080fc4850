import { Alert, Text, Title } from '@mantine/core';
import { SplitPage } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { usePortal } from '../portal/portal-context';
import { useBrand } from '../portal/use-brand';
import { sessionEnding } from '../session/session-actions';
import { authSlice } from '../state/auth-slice';
import { DemoAccounts } from './demo-accounts';
import { SignInForm } from './sign-in-form';
import { useSignIn } from './use-sign-in';

export function SignInScreen() {
  const { t } = useTranslation();
  const { application, config } = usePortal();
  const brand = useBrand();
  const returnTo: unknown = useLocation().state;
  const auth = authSlice.useValue();
  const { notice } = useStore(sessionEnding);
  const { signIn, isSending, failure } = useSignIn();

  if (auth) return <Navigate to={typeof returnTo === 'string' ? returnTo : '/'} replace />;

  const { demo } = config;
  const message = failure ?? notice;
  return (
    <SplitPage
      brand={brand}
      headline={t(`auth.welcome.${application}.headline`)}
      detail={t(`auth.welcome.${application}.detail`)}
    >
      <Title>{t('auth.signIn')}</Title>
      <Text c="dimmed" mt={4} mb="lg">
        {t(`auth.welcome.${application}.prompt`)}
      </Text>
      {message && (
        // A failure has been announced by its toast; this keeps it in sight.
        <Alert color={failure ? 'red' : 'brand'} role={failure ? 'note' : 'alert'} p="sm" mb="md">
          {message}
        </Alert>
      )}
      <SignInForm isSending={isSending} onSubmit={signIn} />
      {demo && (
        <DemoAccounts
          accounts={demo.accounts}
          isDisabled={isSending}
          onChoose={(email) => signIn({ email, password: demo.password })}
        />
      )}
    </SplitPage>
  );
}
