import { isLanguage } from '@tajir/domain';
import type { FormatterModule, ThirdPartyModule } from 'i18next';
import { inReadersDigits } from './digits';

/** Placeholders for a record's number, which is an identifier even when it is passed as a number. */
const IDENTIFIERS = new Set(['id', 'number', 'order']);

/** A small number that stands as a word in a text: "30 days", but not UTF-8, +964 or 31/12/2030. */
const SPELLED_NUMBER = /(?<=^|[\s(])[1-9]\d{0,2}%?(?=$|[\s)،؛]|\.(?!\d))/g;

const inDigitsOf = (language: string | undefined, figure: string) =>
  language && isLanguage(language) ? inReadersDigits(figure, language) : figure;

/** Writes the numbers given to a text. `{{count, number}}` also groups the thousands. */
export const numberFormatter: FormatterModule = {
  type: 'formatter',
  init() {},
  add() {},
  addCached() {},
  format(value: unknown, format, language, options) {
    if (typeof value !== 'number') return value as string;
    if (IDENTIFIERS.has(String(options?.interpolationkey))) return String(value);
    return inDigitsOf(language, format ? value.toLocaleString('en-US') : String(value));
  },
};

/** Rewrites a text's own numbers before its placeholders are filled, so that codes stay Latin. */
export const spelledNumbers: ThirdPartyModule = {
  type: '3rdParty',
  init({ services: { interpolator } }) {
    const interpolate = interpolator.interpolate.bind(interpolator);
    interpolator.interpolate = (text, values, language, options) => {
      const rewritten = text.replace(SPELLED_NUMBER, (number) => inDigitsOf(language, number));
      return interpolate(rewritten, values, language, options);
    };
  },
};

/** React escapes what it renders. Every value passes through `numberFormatter`. */
export const INTERPOLATION = { escapeValue: false, alwaysFormat: true, maxReplaces: 1000 };
