import { inSentenceCase, type Language } from '@tajir/domain';
import { t, type ParseKeys } from 'i18next';
import { isValidElement } from 'react';

/**
 * A story's arguments hold plain English, so that its controls can be read and edited. This knows
 * the other languages of those texts. Whatever a designer types instead is shown as typed.
 */
const translations = new Map<string, (language: Language) => string>();

function remember(textIn: (language: Language) => string): string {
  const english = textIn('en');
  translations.set(english, textIn);
  return english;
}

/** One of the product's own texts, as a story's argument. */
export function phrase(key: ParseKeys, values: Record<string, string | number> = {}): string {
  return remember((lng) => {
    const text = t(key, { ...values, lng, defaultValue: key });
    return key.includes('.columns.') ? inSentenceCase(text) : text;
  });
}

/** Made-up data, such as a name, as a story's argument. */
export function sample(en: string, ar: string, ckb: string): string {
  return remember((language) => ({ en, ar, ckb })[language]);
}

const isPlainObject = (value: unknown): value is object =>
  value instanceof Object && value.constructor === Object && !isValidElement(value);

/** Translates each phrase and sample, however deep in lists and objects. */
export function translated<Value>(value: Value, language: Language): Value {
  function translate(part: unknown): unknown {
    if (typeof part === 'string') return translations.get(part)?.(language) ?? part;
    if (Array.isArray(part)) return part.map(translate);
    if (!isPlainObject(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, translate(each)]));
  }
  return translate(value) as Value;
}
