import { directionOf, FALLBACK_LANGUAGE, languageOfTag, LANGUAGES } from '@tajir/domain';
import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import HttpBackend, { type HttpBackendOptions } from 'i18next-http-backend';
import { initReactI18next } from 'react-i18next';
import { restoreDigits } from './digits';
import { currentLanguage, LANGUAGE_KEYS } from './language';
import { INTERPOLATION, numberFormatter, spelledNumbers } from './numbers-in-texts';

function markDocument() {
  const language = currentLanguage();
  document.documentElement.lang = language;
  document.documentElement.dir = directionOf(language);
}

/** Detects the language and fetches its texts. Fails only if there are none to show at all. */
export async function startI18n(): Promise<void> {
  restoreDigits();
  i18next.on('languageChanged', markDocument);

  await i18next
    .use(HttpBackend)
    .use(LanguageDetector)
    .use(numberFormatter)
    .use(spelledNumbers)
    .use(initReactI18next)
    .init<HttpBackendOptions>({
      supportedLngs: LANGUAGES,
      fallbackLng: FALLBACK_LANGUAGE,
      maxRetries: 5,
      retryTimeout: 350,
      // The file's name stays the same from one release to the next, so it is always revalidated.
      backend: { loadPath: 'locales/{{lng}}.json', requestOptions: { cache: 'no-cache' } },
      detection: {
        order: ['querystring', 'cookie', 'localStorage', 'sessionStorage', 'navigator', 'htmlTag'],
        lookupQuerystring: LANGUAGE_KEYS.query,
        lookupCookie: LANGUAGE_KEYS.cookie,
        lookupLocalStorage: LANGUAGE_KEYS.storage,
        lookupSessionStorage: LANGUAGE_KEYS.storage,
        caches: ['localStorage'],
        convertDetectedLanguage: (tag) => languageOfTag(tag) ?? tag,
      },
      interpolation: INTERPOLATION,
      react: { useSuspense: false },
    });

  if (!i18next.resolvedLanguage) throw new Error('No translations could be loaded.');
}
