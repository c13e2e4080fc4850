import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { resources } from '../index';
import { flatten, PLURAL_SUFFIX } from './texts';

const ROOT = new URL('../../../../', import.meta.url);

/** Texts that code takes from `resources` as whole objects, so that no key of theirs is spelled. */
const READ_WHOLE = [
  'audit',
  'bulk.fields',
  'bulk.sendBy',
  'imports.templates.example',
  'legal.defaults',
  'reports',
];

function productSource() {
  const projects = ['apps', 'libs'].flatMap((group) =>
    readdirSync(new URL(group, ROOT))
      .filter((name) => name !== 'e2e')
      .map((name) => new URL(`${group}/${name}/src/`, ROOT)),
  );
  return projects.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /(?<!\.test|\.stories)\.tsx?$/.test(file))
      .map((file) => readFileSync(new URL(file, folder), 'utf8')),
  );
}

/** `errors.${code}` as a pattern that captures what stands for `code`. */
function patternOf(template) {
  const fixedParts = template.split(/\$\{[^}]*\}/).map((part) => part.replaceAll('.', '\\.'));
  return new RegExp(`^${fixedParts.join('([^.]+)')}$`);
}

/**
 * A key is used if it is quoted, alone or as a group, or if it fits a template. What fills the
 * template must itself be a word somewhere in the source.
 */
function unusedKeys(texts, source) {
  const words = new Set(source.match(/\w+(-\w+)*/g));
  const quoted = new Set([...READ_WHOLE, ...source.match(/(?<=['"`])\w+(\.\w+)+(?=['"`])/g)]);
  const templates = new Set(source.match(/(?<=`)\w+\.[\w.]*(\$\{[^}]*\}[\w.]*)+(?=`)/g));
  const patterns = [...templates].map(patternOf);

  const fillingsOf = (key) => patterns.map((pattern) => pattern.exec(key)?.slice(1));
  const fitsTemplate = (key) =>
    fillingsOf(key).some((parts) => parts?.every((it) => words.has(it)));
  const isQuoted = (key) => key && (quoted.has(key) || isQuoted(key.replace(/\.?[^.]+$/, '')));

  const keys = new Set(flatten(texts).map(([key]) => key.replace(PLURAL_SUFFIX, '')));
  return [...keys].filter((key) => !isQuoted(key) && !fitsTemplate(key));
}

it('has no text that the product does not use', () => {
  expect(unusedKeys(resources.en, productSource().join('\n'))).toEqual([]);
});

it('finds a text that nothing uses', () => {
  const texts = {
    shop: {
      title: 'Shop',
      titled: 'Planted',
      rows_one: 'A row',
      states: { open: { name: 'Open', hint: 'Planted' }, shut: { name: 'Planted' } },
    },
  };
  const source =
    "state = 'open'; t('shop.title'); t('shop.rows', { count }); t(`shop.states.${state}.name`)";
  expect(unusedKeys(texts, source)).toEqual([
    'shop.titled',
    'shop.states.open.hint',
    'shop.states.shut.name',
  ]);
});
