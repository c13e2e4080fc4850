import {
  ImportProfile,
  type FeedColumn,
  type ProfileColumn,
  type TextSource,
} from '@tajir/contracts';
import * as v from 'valibot';
import { meaningKey, wordKey } from '../../../platform/tabular/reader/text-cell';

/**
 * A profile as it applies to one file: its headers and words spelt as that file spells them, and
 * without the fields whose columns the file lacks.
 */
export function respellProfile(profile: ImportProfile, fileColumns: FeedColumn[]): ImportProfile {
  const find = ({ headers }: ProfileColumn) =>
    fileColumns.find(({ header }) => headers.map(wordKey).includes(wordKey(header)));
  const respell = (columns: ProfileColumn[]) =>
    columns.flatMap((column) => {
      const found = find(column);
      return found ? [{ ...column, headers: [found.header] }] : [];
    });

  function respellText(source: TextSource): TextSource | undefined {
    if ('constant' in source) return source;
    const columns = respell(source.columns);
    if (!columns[0]) return undefined;

    const spellings = new Map(find(columns[0])?.words.map((word) => [meaningKey(word), word]));
    const words = Object.entries(source.words).map(
      ([word, meaning]) => [spellings.get(meaningKey(word)) ?? word, meaning] as const,
    );
    return { columns, words: Object.fromEntries(words) };
  }

  const texts = Object.entries(profile.texts).flatMap(([field, source]) => {
    const respelt = respellText(source);
    return respelt ? [[field, respelt] as const] : [];
  });
  const amounts = Object.entries(profile.amounts).map(
    ([field, { add, subtract }]) =>
      [field, { add: respell(add), subtract: respell(subtract) }] as const,
  );
  return v.parse(ImportProfile, {
    ...profile,
    texts: Object.fromEntries(texts),
    amounts: Object.fromEntries(amounts),
  });
}
