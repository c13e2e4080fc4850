import { isAmountField, missingFields, type ImportProfile } from '@tajir/contracts';
import { fieldRefusal } from '../../../platform/refusal';
import { meaningKey, wordKey } from '../../../platform/tabular/reader/text-cell';
import { columnsOfProfile } from '../reading/layout';

const pathOf = (field: string) => `profile.${isAmountField(field) ? 'amounts' : 'texts'}.${field}`;

/** Whether two spellings that the reader takes for one word are given different meanings. */
function contradictsItself(words: Record<string, string>): boolean {
  const entries = Object.entries(words);
  const meanings = new Map(entries.map(([word, meaning]) => [meaningKey(word), meaning]));
  return entries.some(([word, meaning]) => meanings.get(meaningKey(word)) !== meaning);
}

/** Refuses a profile that could not read a file with these headers, or could misread it. */
export function checkProfile(profile: ImportProfile, headers: readonly string[]): void {
  const [missing] = missingFields(profile);
  if (missing) throw fieldRefusal(pathOf(missing), 'required');

  const keys = new Set(headers.map(wordKey).filter((key) => key !== ''));
  for (const field of Object.keys({ ...profile.texts, ...profile.amounts })) {
    const lacksColumn = columnsOfProfile(profile, [field]).some(
      (column) => !column.isOptional && !column.headers.some((each) => keys.has(wordKey(each))),
    );
    if (lacksColumn) throw fieldRefusal(pathOf(field), 'notAColumn');
  }

  for (const [field, source] of Object.entries(profile.texts)) {
    if ('words' in source && contradictsItself(source.words)) {
      throw fieldRefusal(`${pathOf(field)}.words`, 'repeated');
    }
  }
}
