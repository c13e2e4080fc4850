import type { ReportFilter, useReportWords } from '@tajir/data-kit';

type ReportWords = ReturnType<typeof useReportWords<string>>;

/** A chip among a field's values, in the report's own words. */
export function choiceFilter(
  words: ReportWords,
  field: string,
  values: readonly string[],
): ReportFilter {
  const options = values.map((value) => ({ value, label: words.choice(field, value) }));
  return { kind: 'choice', field, label: words.header(field), options };
}
