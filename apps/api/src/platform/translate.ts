import { FALLBACK_LANGUAGE, isLanguage, type Language } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { createInstance, type TFunction } from 'i18next';

export type Translate = TFunction;

const i18n = createInstance();
// With the resources at hand, this finishes before it returns.
void i18n.init({
  resources: Object.fromEntries(
    Object.entries(resources).map(([language, translation]) => [language, { translation }]),
  ),
  fallbackLng: FALLBACK_LANGUAGE,
  initAsync: false,
  // These texts go into JSON and files, which do their own escaping.
  interpolation: { escapeValue: false },
});

export function translatorFor(language: Language): Translate {
  return i18n.getFixedT(language);
}

/** The first language of an `Accept-Language` header that we speak. */
export function preferredLanguage(acceptLanguage = ''): Language {
  const codes = acceptLanguage.split(',').map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0]);
  return codes.map((code) => code ?? '').find(isLanguage) ?? FALLBACK_LANGUAGE;
}
