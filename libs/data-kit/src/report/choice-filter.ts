import type { ReportFilter } from './report-model';
import type { useReportWords } from './use-report-words';

type ReportWords<Key extends string> = ReturnType<typeof useReportWords<Key>>;

/** A chip among a field's values, in the report's own words. */
export function choiceFilter<Key extends string>(
  words: ReportWords<Key>,
  field: NoInfer<Key>,
  values: readonly string[],
): ReportFilter {
  const options = values.map((value) => ({ value, label: words.choice(field, value) }));
  return { kind: 'choice', field, label: words.header(field), options };
}
