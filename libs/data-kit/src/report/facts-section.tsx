import type { ReportDefinition } from '@tajir/contracts';
import { DetailList, DetailSection, Identifier } from '@tajir/ui-kit';
import type { ReportCells, ReportRow } from './report-model';
import { ReportValue } from './report-value';
import { useReportWords } from './use-report-words';

interface FactsSectionProps<Key extends string, Row> {
  title: string;
  report: ReportDefinition<Key>;
  cells?: ReportCells<Key, Row>;
  row: Row;
  keys: readonly NoInfer<Key>[];
  /** For references, which people quote to the bank. */
  isCopyable?: boolean;
}

/** Some of a row's columns, for its drawer. Leaves out what is unknown, and itself if all is. */
export function FactsSection<Key extends string, Row extends ReportRow<Key>>({
  title,
  keys,
  isCopyable,
  ...source
}: FactsSectionProps<Key, Row>) {
  const words = useReportWords(source.report);

  const items = keys.flatMap((key) => {
    const text = String(source.row[key] ?? '');
    if (!text) return [];
    const value = isCopyable ? (
      <Identifier value={text} copyable />
    ) : (
      <ReportValue {...source} field={key} />
    );
    return [{ label: words.header(key), value }];
  });
  if (items.length === 0) return null;

  return (
    <DetailSection title={title}>
      <DetailList items={items} />
    </DetailSection>
  );
}
