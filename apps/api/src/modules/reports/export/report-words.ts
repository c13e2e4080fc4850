import type { ReportDefinition } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { resources } from '@tajir/locales';

export interface ReportWords {
  title: string;
  header(columnKey: string): string;
  choice(columnKey: string, value: string): string;
}

interface ReportTexts {
  title: string;
  columns: Record<string, string>;
  choices?: Record<string, Record<string, string>>;
}

/** Read from the resources directly: `t` is too slow to call for every cell of a long export. */
export function reportWords({ name }: ReportDefinition, language: Language): ReportWords {
  const reports: Record<string, ReportTexts> = resources[language].reports;
  const texts = reports[name];
  if (!texts) throw new Error(`The report "${name}" has no texts in "${language}"`);

  return {
    title: texts.title,
    header: (columnKey) => texts.columns[columnKey] ?? columnKey,
    choice: (columnKey, value) => texts.choices?.[columnKey]?.[value] ?? value,
  };
}
