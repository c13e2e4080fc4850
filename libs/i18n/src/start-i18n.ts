import { directionOf, FALLBACK_LANGUAGE, LANGUAGES } from '@tajir/domain';
import i18next from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import HttpBackend, { type HttpBackendOptions } from 'i18next-http-backend';
import { initReactI18next } from 'react-i18next';
import { formatCount } from './format';
import { currentLanguage, LANGUAGE_KEYS } from './language';

function markDocument() {
  const language = currentLanguage();
  document.documentElement.lang = language;
  document.documentElement.dir = directionOf(language);
}

const withoutRegion = (code: string) => code.replace(/[-_].*/, '').toLowerCase();

/** Detects the language and fetches its texts. Fails only if there are none to show at all. */
export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', markDocument);

  await i18next
    .use(HttpBackend)
    .use(LanguageDetector)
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
        convertDetectedLanguage: withoutRegion,
      },
      // React escapes what it renders.
      interpolation: { escapeValue: false, maxReplaces: 1000 },
      react: { useSuspense: false },
    });

  if (!i18next.resolvedLanguage) throw new Error('No translations could be loaded.');
  i18next.services.formatter?.add('number', (value: number) => formatCount(value));
}
