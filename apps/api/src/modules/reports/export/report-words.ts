import type { ReportDefinition } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { resources } from '@tajir/locales';

export interface ReportWords {
  title: string;
  /** What a reader must know to read the totals rightly. */
  totalsNote?: string;
  header(columnKey: string): string;
  choice(columnKey: string, value: string): string;
}

interface ReportTexts {
  title: string;
  totalsNote?: string;
  columns?: Record<string, string>;
  choices?: Record<string, Record<string, string>>;
}

/** Read from the resources directly: `t` is too slow to call for every cell of a long export. */
export function reportWords(
  { name, wordsFrom = name }: ReportDefinition,
  language: Language,
): ReportWords {
  const reports: Record<string, ReportTexts> = resources[language].reports;
  const texts = reports[name];
  if (!texts) throw new Error(`The report "${name}" has no texts in "${language}"`);
  const borrowed = reports[wordsFrom];

  return {
    title: texts.title,
    totalsNote: texts.totalsNote ?? borrowed?.totalsNote,
    header: (columnKey) =>
      texts.columns?.[columnKey] ?? borrowed?.columns?.[columnKey] ?? columnKey,
    choice: (columnKey, value) =>
      texts.choices?.[columnKey]?.[value] ?? borrowed?.choices?.[columnKey]?.[value] ?? value,
  };
}
