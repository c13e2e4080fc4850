import { call } from '@tajir/api-client';
import { ownAccountEndpoints } from '@tajir/contracts';
import { useLanguage } from '@tajir/i18n';
import { useEffect } from 'react';
import { authSlice } from '../state/auth-slice';

/** Saves the language on screen to the account, so that the user's emails and texts follow it. */
export function useSavedLanguage(): void {
  const { language } = useLanguage();

  // Not run again when the saved language changes, or two tabs that differ would never settle.
  useEffect(() => {
    if (authSlice.read()?.language === language) return;
    authSlice.update((auth) => auth && { ...auth, language });
    // After a failure the next refresh restores the server's value, and the next visit tries again.
    call(ownAccountEndpoints.updateAccount, { body: { language } }, { silent: true }).catch(
      () => undefined,
    );
  }, [language]);
}
