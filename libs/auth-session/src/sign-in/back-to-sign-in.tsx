import { useTranslation } from 'react-i18next';
import { isPhoneOrTablet } from '../portal/device';
import { PATHS } from '../portal/paths';
import { TextLink } from '../portal/text-link';

/** Left out on a phone, where it would lead only to the notice that asks for a computer. */
export function BackToSignIn() {
  const { t } = useTranslation();
  return !isPhoneOrTablet() && <TextLink to={PATHS.signIn}>{t('entry.backToSignIn')}</TextLink>;
}
