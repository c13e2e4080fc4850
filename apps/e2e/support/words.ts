import { LANGUAGES } from '@tajir/domain';
import { readFileSync } from 'node:fs';

const PLURAL_ENDING = /_(zero|one|two|few|many|other)$/;
const PLACEHOLDER = /\{\{.*?\}\}|<\w+ ?\/>/;
const TAGS = /<\/?\w+>/g;

function flatten(value: unknown, key = ''): [key: string, text: string][] {
  if (typeof value === 'string') return [[key.replace(PLURAL_ENDING, ''), value]];
  return Object.entries(value).flatMap(([name, each]) => flatten(each, `${key}.${name}`));
}

const loaded = new Map<string, [key: string, text: string][]>();

/** A language's texts, as the built apps fetch them. A plural has an entry for each form. */
export function textsOf(language: string) {
  if (!loaded.has(language)) {
    const file = new URL(`../../../dist/merchant/locales/${language}.json`, import.meta.url);
    loaded.set(language, flatten(JSON.parse(readFileSync(file, 'utf8'))));
  }
  return loaded.get(language);
}

let spoken = 'en';

/** The `test` of `test.ts` calls this with the browser's language. */
export function speak(language: string) {
  spoken = language;
}

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s/g, '\\s');

const sourceOf = (piece: unknown) =>
  piece instanceof RegExp ? piece.source.replace(/^\^|\$$/g, '') : escaped(String(piece));

/** White space, and the unseen marks that keep a value's direction. */
const GAP = '[\\s\\u200e\\u200f\\u2066-\\u2069]*';

function patternOf(text: string, values: Record<string, unknown>) {
  const pieces = text.replace(TAGS, '').split(new RegExp(`(${PLACEHOLDER.source})`));
  return pieces
    .map((piece) => {
      if (!PLACEHOLDER.test(piece)) return escaped(piece);
      const value = values[/\w+/.exec(piece)[0]];
      return value === undefined ? '.+' : GAP + sourceOf(value) + GAP;
    })
    .join('');
}

/** Several keys may share an English text and differ in translation, so any of theirs will do. */
function translationsOf(english: string, languages: readonly string[], values = {}) {
  const keys = textsOf('en').flatMap(([key, text]) => (text === english ? [key] : []));
  if (keys.length === 0) throw new Error(`No text in the locales reads "${english}".`);
  const texts = languages.flatMap(textsOf).filter(([key]) => keys.includes(key));
  return `(?:${[...new Set(texts.map(([, text]) => patternOf(text, values)))].join('|')})`;
}

/**
 * Matches exactly a text of the locales, named by its English, in the test's language:
 * `say('Quantity of {{name}}', { name })`. A placeholder with no value matches anything, and what
 * is a pattern already stays as it is.
 */
export function say(english: string | RegExp, values = {}) {
  if (english instanceof RegExp) return english;
  // Case is ignored, since a screen lowers the headers that a file has in Title Case.
  return new RegExp(`^\\s*${translationsOf(english, [spoken], values)}\\s*$`, 'i');
}

/** Matches within a longer text. Each piece follows the last: words by `say`, or a figure as it is. */
export const phrase = (...pieces: (RegExp | string)[]) =>
  new RegExp(pieces.map(sourceOf).join(GAP));

/** Any of these texts, for a step that is also taken in another language than the test's. */
export const inAnyLanguage = (...englishTexts: string[]) =>
  new RegExp(`^(${englishTexts.map((text) => translationsOf(text, LANGUAGES)).join('|')})$`);
