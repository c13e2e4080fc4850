import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/run.mjs';
import { generatedFiles } from './generated-files.mjs';

const LOCALES = fromRoot('libs/i18n/locales');

const toCamelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

function readLanguage(language) {
  const folder = path.join(LOCALES, language);
  const areas = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(
    areas.map((file) => [
      toCamelCase(path.basename(file, '.json')),
      JSON.parse(readFileSync(path.join(folder, file), 'utf8')),
    ]),
  );
}

/** Each language with all its texts: `data-kit.json` becomes the key `dataKit`. */
export function readLocales() {
  return readdirSync(LOCALES)
    .filter((name) => /^[a-z]{2,3}$/.test(name))
    .map((language) => ({ language, texts: readLanguage(language) }));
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
