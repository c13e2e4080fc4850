import { FALLBACK_LANGUAGE, isLanguage, type Language } from '@tajir/domain';
import i18next from 'i18next';

/** Each language as its own speakers name it, so it is never translated. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  ar: 'العربية',
  ckb: 'کوردی',
};

/** The name of the query parameter, cookie and storage key that may carry a language. */
export const LANGUAGE_KEYS = { query: 'lng', cookie: 'i18next', storage: 'i18nextLng' };

/** The language on screen: English, where the texts of the one asked for could not be fetched. */
export function currentLanguage(): Language {
  const language = i18next.resolvedLanguage ?? FALLBACK_LANGUAGE;
  return isLanguage(language) ? language : FALLBACK_LANGUAGE;
}

/** The address and the cookie outrank storage, and would undo a choice at the next load. */
function forgetHigherSources() {
  document.cookie = `${LANGUAGE_KEYS.cookie}=; max-age=0; path=/`;
  const address = new URL(location.href);
  address.searchParams.delete(LANGUAGE_KEYS.query);
  history.replaceState(history.state, '', address);
}

/** Switches language for good. Answers false, and changes nothing, if its texts cannot be had. */
export async function setLanguage(language: Language): Promise<boolean> {
  const isLoaded = () => i18next.hasResourceBundle(language, 'translation');
  // Unlike a plain load, a reload tries again after an earlier failure.
  if (!isLoaded()) await i18next.reloadResources(language, 'translation');
  if (!isLoaded()) return false;

  forgetHigherSources();
  await i18next.changeLanguage(language);
  return true;
}
