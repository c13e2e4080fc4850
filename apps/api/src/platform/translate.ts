import { FALLBACK_LANGUAGE, languageOfTag, type Language } from '@tajir/domain';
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
// Left to itself, this would write Arabic-Indic digits in Sorani.
i18n.services.formatter?.add('number', (value: number) => value.toLocaleString('en'));

export function translatorFor(language: Language): Translate {
  return i18n.getFixedT(language);
}

/** The first language of an `Accept-Language` header that we speak. */
export function preferredLanguage(acceptLanguage = ''): Language {
  const tags = acceptLanguage.split(',').map((entry) => entry.replace(/;.*/, ''));
  return tags.map(languageOfTag).find(Boolean) ?? FALLBACK_LANGUAGE;
}
