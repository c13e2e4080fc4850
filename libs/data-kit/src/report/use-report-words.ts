import type { ReportDefinition } from '@tajir/contracts';
import { useTranslation } from 'react-i18next';

/** A file's English headers are in Title Case, which programs rely on. Acronyms stay as they are. */
const inSentenceCase = (header: string) =>
  header.replace(/(?<=[ -])[A-Z](?=[a-z])/g, (initial) => initial.toLowerCase());

/** A report's title, headers and choice words: the same that its exports use. */
export function useReportWords<Key extends string>({
  name,
  wordsFrom = name,
}: ReportDefinition<Key>) {
  const { t } = useTranslation();
  const word = (path: string, defaultValue: string, lender = wordsFrom) =>
    t([`reports.${name}.${path}`, `reports.${lender}.${path}`], { defaultValue });

  return {
    title: word('title', name),
    // Never borrowed: a report that shares another's columns has a purpose of its own.
    purpose: word('purpose', '', name),
    totalsNote: word('totalsNote', ''),
    header: (key: Key) => inSentenceCase(word(`columns.${key}`, key)),
    choice: (key: Key, value: string) => word(`choices.${key}.${value}`, value),
  };
}
