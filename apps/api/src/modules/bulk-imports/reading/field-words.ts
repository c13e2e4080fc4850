import type { BulkField } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { wordKey } from '../../../platform/tabular/reader/text-cell';
import type { BulkKind, Choices, Field } from '../kinds/bulk-kind';

const EVERY_LANGUAGE = Object.values(resources);

/** The headers of the kind's export in every language, with their columns' keys. */
export function exportHeaders({ report }: BulkKind) {
  return EVERY_LANGUAGE.flatMap((messages) => {
    const reports: Record<string, { title: string; columns?: Record<string, string> }> =
      messages.reports;
    return Object.entries(reports[report.name]?.columns ?? {});
  });
}

/** Every header that a field goes by, best first. Its own lead, unless it ranks them itself. */
export function namesOf(kind: BulkKind, { key, synonyms }: Field): string[] {
  const ranked = new Set(synonyms.map(wordKey));
  const own = [
    ...EVERY_LANGUAGE.map(({ bulk }) => bulk.fields[key]),
    ...exportHeaders(kind).flatMap(([column, header]) => (column === key ? [header] : [])),
    key,
  ];
  return [...own.filter((name) => !ranked.has(wordKey(name))), ...synonyms];
}

/** Each value under every word for it, by `wordKey`. */
export function choiceWords({ labelsIn, synonyms = {} }: Choices): Map<string, string> {
  const words = EVERY_LANGUAGE.flatMap((messages) =>
    Object.entries(labelsIn(messages)).flatMap(([value, label]) =>
      [value, label, ...(synonyms[value] ?? [])].map((word) => [wordKey(word), value] as const),
    ),
  );
  return new Map(words);
}

export function describeField(field: Field, language: Language): BulkField {
  const { key, type, isRequired = false, mayHaveDefault = false } = field;
  const labels = field.choices?.labelsIn(resources[language]) ?? {};
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
  const label = resources[language].bulk.fields[key];
  return { key, label, type, isRequired, mayHaveDefault, choices };
}

/** A value as a person reads it: choices in words, and anything else as it is. */
export function inWords({ choices }: BulkField, value: string): string {
  if (choices.length === 0) return value;
  const labelOf = (each: string) => choices.find((choice) => choice.value === each)?.label ?? each;
  return value.split(',').map(labelOf).join(', ');
}
