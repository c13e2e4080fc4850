import {
  CHOICE_FIELDS,
  type ChoiceField,
  type FeedColumn,
  type MappingProposal,
} from '@tajir/contracts';
import type { Table } from '../../../platform/tabular/reader/open-table';
import { echo } from '../../../platform/tabular/reader/problems';
import { meaningKey } from '../../../platform/tabular/reader/text-cell';
import { NATIVE_PROFILES } from '../profiles/built-in-profiles';
import { OTHER_WORDS } from './field-synonyms';

/** A column with more different values than this is not one of types or statuses. */
export const MAX_WORDS = 40;
const SEARCHED_ROWS = 20_000;

/** The different values of each column that has only a few, by the column's place. */
export async function wordsOfColumns(table: Table): Promise<string[][]> {
  const found = table.headers.map(() => new Set<string>());
  let searched = 0;
  for await (const { rows } of table.batches()) {
    for (const { cells } of rows) {
      found.forEach((words, column) => words.size <= MAX_WORDS && words.add(cells[column] ?? ''));
    }
    searched += rows.length;
    if (searched >= SEARCHED_ROWS) break;
  }
  return found.map((words) => (words.size > MAX_WORDS ? [] : [...words].map(echo)));
}

/** One spelling of each word, as the reader tells them apart. */
export function distinctWords(words: string[]): string[] {
  const keys = words.map(meaningKey);
  return words.filter((word, index) => word !== '' && keys.indexOf(meaningKey(word)) === index);
}

function knownWords(field: ChoiceField): Map<string, string> {
  const standard = Object.values(NATIVE_PROFILES).flatMap(({ texts }) => {
    const source = texts[field];
    return source && 'words' in source ? Object.entries<string>(source.words) : [];
  });
  const words = [...standard, ...Object.entries(OTHER_WORDS[field] ?? {})];
  return new Map(words.map(([word, meaning]) => [meaningKey(word), meaning]));
}

export function likelyMeanings(columns: FeedColumn[]): MappingProposal['meanings'] {
  const words = columns.flatMap((column) => column.words);
  const meaningsIn = (field: ChoiceField) => {
    const known = knownWords(field);
    return words.flatMap((word) => {
      const meaning = known.get(meaningKey(word));
      return meaning === undefined ? [] : [[word, meaning] as const];
    });
  };
  return Object.fromEntries(
    CHOICE_FIELDS.map((field) => [field, Object.fromEntries(meaningsIn(field))]),
  );
}
