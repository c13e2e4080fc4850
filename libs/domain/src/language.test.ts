import { expect, it } from 'vitest';
import { spellDay, spellMonth } from './date-words';
import { languageOfTag } from './language';

it.each([
  ['ar-IQ', 'ar'],
  [' EN_gb', 'en'],
  ['ckb-IQ', 'ckb'],
  ['ku', 'ckb'],
  ['ku-Arab', 'ckb'],
  ['ku-Latn-TR', undefined],
  ['arn', undefined],
])('reads the tag "%s" as %s', (tag, language) => {
  expect(languageOfTag(tag)).toBe(language);
});

it.each([
  ['en', '8 March 2027', 'March 2027'],
  ['ar', '8 آذار 2027', 'آذار 2027'],
  ['ckb', '8ی ئازاری 2027', 'ئازاری 2027'],
])('spells a day and its month in %s', (language, day, month) => {
  expect(spellDay('2027-03-08', language)).toBe(day);
  expect(spellMonth('2027-03-08', language)).toBe(month);
});
