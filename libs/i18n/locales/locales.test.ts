import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { resources } from './index';

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;

function flatten(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholdersOf = (text) =>
  [...new Set(Array.from(text.matchAll(/{{\s*(\w+)/g), ([, name]) => name))].sort();

/** Each key's placeholders. A plural is judged by its general form, as "one" may spell its count. */
function shapeOf(texts) {
  return Object.fromEntries(
    flatten(texts)
      .filter(([key]) => !PLURAL_SUFFIX.test(key) || key.endsWith('_other'))
      .map(([key, text]) => [key.replace(PLURAL_SUFFIX, ''), placeholdersOf(text)]),
  );
}

it('has the same keys and placeholders in Arabic as in English', () => {
  expect(shapeOf(resources.ar)).toEqual(shapeOf(resources.en));
});

describe.each(Object.entries(resources))('%s', (language, texts) => {
  const keys = flatten(texts).map(([key]) => key);

  it('gives each plural every form that the language has', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const needed = keys
      .filter((key) => PLURAL_SUFFIX.test(key))
      .flatMap((key) => pluralCategories.map((form) => key.replace(PLURAL_SUFFIX, `_${form}`)));
    expect(needed.filter((key) => !keys.includes(key))).toEqual([]);
  });

  it('lists every file that the apps are built from', () => {
    const areas = Object.keys(texts).map((area) => area.replace(/[A-Z]/g, '-$&').toLowerCase());
    const files = readdirSync(new URL(language, import.meta.url));
    expect(areas.map((area) => `${area}.json`).sort()).toEqual(files.sort());
  });
});
