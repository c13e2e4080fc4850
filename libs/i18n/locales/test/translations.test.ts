import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { resources } from '../index';
import { flatten, PLURAL_SUFFIX } from './texts';

/** A placeholder with its format, a tag, or a text nested by its key. */
const MARKUP = /\$t\(.*?\)|{{.*?}}|<\/?\w+ ?\/?>/g;

/** Names that keep their Latin letters in every language. */
const LATIN_NAMES = /Visa|Mastercard|Amex|Excel|Stripe|\S+@\S+|\S*\w[/_.]\w\S*/g;

const markupOf = (text) => [...new Set(text.match(MARKUP))].sort();

/** Each key's markup. A plural is judged by its general form, as "one" may spell its count. */
function shapeOf(texts) {
  return Object.fromEntries(
    flatten(texts)
      .filter(([key]) => !PLURAL_SUFFIX.test(key) || key.endsWith('_other'))
      .map(([key, text]) => [key, markupOf(text)]),
  );
}

/** It has English words, and more Latin letters than Arabic ones. */
function isLeftInEnglish(text) {
  const words = text.replace(MARKUP, '').replace(LATIN_NAMES, '');
  const count = (letters) => words.match(letters)?.length ?? 0;
  return /[a-z]{2}/.test(words) && count(/[a-z]/g) > count(/\p{Script=Arabic}/gu);
}

const { en, ...translations } = resources;

describe.each(Object.entries(translations))('%s', (_, texts) => {
  it('has the keys, placeholders and tags of English', () => {
    expect(shapeOf(texts)).toEqual(shapeOf(en));
  });

  it('leaves no text in English', () => {
    expect(flatten(texts).filter(([, text]) => isLeftInEnglish(text))).toEqual([]);
  });
});

it('can tell an English text from a translated one', () => {
  const texts = ['Pay {{amount}}', 'ادفع {{amount}}', '{{first}} · RRN', 'Visa'];
  expect(texts.filter(isLeftInEnglish)).toEqual(['Pay {{amount}}']);
});

it('writes Sorani in its own letters, so that no Arabic text stands in it', () => {
  expect(flatten(resources.ckb).filter(([, text]) => /[كيةى]/.test(text))).toEqual([]);
});

describe.each(Object.entries(resources))('%s', (language, texts) => {
  const byKey = new Map(flatten(texts));
  const plurals = [...byKey.keys()].filter((key) => PLURAL_SUFFIX.test(key));

  it('gives each plural every form that the language has', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const needed = plurals.flatMap((key) =>
      pluralCategories.map((form) => key.replace(PLURAL_SUFFIX, `_${form}`)),
    );
    expect(needed.filter((key) => !byKey.has(key))).toEqual([]);
  });

  it('gives every form of a plural the markup of the general one, its count aside', () => {
    const besideCount = (key) => markupOf(byKey.get(key)).filter((it) => !it.startsWith('{{count'));
    const differs = (key) =>
      String(besideCount(key)) !== String(besideCount(key.replace(PLURAL_SUFFIX, '_other')));
    expect(plurals.filter(differs)).toEqual([]);
  });

  it('has no empty text', () => {
    expect([...byKey].filter(([, text]) => !text.trim())).toEqual([]);
  });

  it('lists every file of its folder (`npm run locales` sees to that)', () => {
    const areas = Object.keys(texts).map((area) => area.replace(/[A-Z]/g, '-$&').toLowerCase());
    const files = readdirSync(new URL(`../${language}`, import.meta.url));
    expect(areas.map((area) => `${area}.json`).sort()).toEqual(files.sort());
  });
});
