import {
  EntryPage,
  PATHS,
  TextLink,
  useOptionalSession,
  WithInstitutions,
} from '@tajir/auth-session';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { SignUpForm } from './sign-up-form';
import { SignUpSteps } from './sign-up-steps';

export function SignUpScreen() {
  const { t } = useTranslation();
  if (useOptionalSession()) return <Navigate to="/" replace />;

  return (
    <EntryPage
      title={t('entry.signUp.title')}
      prompt={t('entry.signUp.prompt')}
      progress={<SignUpSteps current="account" />}
    >
      <WithInstitutions placeholderHeight={500}>
        {(institutions) => <SignUpForm institutions={institutions} />}
      </WithInstitutions>
      <TextLink to={PATHS.signIn} lead={t('entry.signUp.hasAccount')}>
        {t('auth.signIn')}
      </TextLink>
    </EntryPage>
  );
}
