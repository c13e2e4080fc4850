import type { ReportDefinition } from '@tajir/contracts';
import { inSentenceCase } from '@tajir/domain';
import { useTranslation } from 'react-i18next';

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
