import { directionOf, FALLBACK_LANGUAGE, languageOfTag } from '@tajir/domain';
import { currentLanguage, INTERPOLATION, numberFormatter } from '@tajir/i18n';
import { payerResources } from '@tajir/locales';
import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { lastVisit } from './visit';

const browserLanguage = () => navigator.languages.map(languageOfTag).find(Boolean);

/** The language is a guess until the link has been read. The portal's own choice is left alone. */
export async function startPayerTexts(): Promise<void> {
  i18next.on('languageChanged', () => {
    document.documentElement.lang = currentLanguage();
    document.documentElement.dir = directionOf(currentLanguage());
  });

  await i18next
    .use(numberFormatter)
    .use(initReactI18next)
    .init({
      resources: payerResources,
      lng: lastVisit()?.language ?? browserLanguage() ?? FALLBACK_LANGUAGE,
      fallbackLng: FALLBACK_LANGUAGE,
      interpolation: INTERPOLATION,
    });
}
