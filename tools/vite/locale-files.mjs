import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/run.mjs';
import { generatedFiles } from './generated-files.mjs';

const LOCALES = fromRoot('libs/i18n/locales');

const toCamelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

export const localeLanguages = () =>
  readdirSync(LOCALES).filter((name) => /^[a-z]{2,3}$/.test(name));

/** A language's files: `data-kit.json` holds the key `dataKit`. */
export function localeAreas(language) {
  return readdirSync(path.join(LOCALES, language))
    .filter((file) => file.endsWith('.json'))
    .map((file) => ({ file, key: toCamelCase(path.basename(file, '.json')) }));
}

function readLanguage(language) {
  const read = (file) => JSON.parse(readFileSync(path.join(LOCALES, language, file), 'utf8'));
  return Object.fromEntries(localeAreas(language).map(({ key, file }) => [key, read(file)]));
}

/** Each language with all its texts. */
export function readLocales() {
  return localeLanguages().map((language) => ({ language, texts: readLanguage(language) }));
}

/** Publishes `locales/<language>.json`, so that a language costs one request. */
export function localeFiles() {
  return generatedFiles('tajir:locale-files', LOCALES, () =>
    Object.fromEntries(
      readLocales().map(({ language, texts }) => [
        `locales/${language}.json`,
        JSON.stringify(texts),
      ]),
    ),
  );
}
