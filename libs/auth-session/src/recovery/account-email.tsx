import { EmailField } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** Tells the user, and their password manager, which account a new password is for. */
export function AccountEmail({ email }: { email: string }) {
  const { t } = useTranslation();
  return (
    <EmailField
      label={t('auth.email')}
      value={email}
      size="md"
      variant="filled"
      autoComplete="username"
      readOnly
    />
  );
}
