import type { Language } from '@tajir/domain';
import { resources } from '@tajir/locales';
import type { Feed } from './feed';

interface ReportTexts {
  title: string;
  columns?: Record<string, string>;
  choices?: Record<string, Record<string, string>>;
}

/** The headers and words of a feed's report, which are those of its native layout. */
export function reportTexts({ report }: Feed, language: Language): Required<ReportTexts> {
  const reports: Record<string, ReportTexts> = resources[language].reports;
  return { title: report.name, columns: {}, choices: {}, ...reports[report.name] };
}
