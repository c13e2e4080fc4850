import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { ReportDefinition } from '@tajir/contracts';
import { formatCount, formatLitres } from '@tajir/i18n';
import { DateTime, DayText, Identifier, Money } from '@tajir/ui-kit';
import type { CellValue, ReportCells, ReportRow } from './report-model';
import { useReportWords } from './use-report-words';

interface ReportValueProps<Key extends string, Row> {
  report: ReportDefinition<Key>;
  cells?: ReportCells<Key, Row>;
  row: Row;
  field: Key;
}

/** One of a row's values, shown as its column's type asks. A dash means unknown. */
export function ReportValue<Key extends string, Row extends ReportRow<Key>>({
  report,
  cells,
  row,
  field,
}: ReportValueProps<Key, Row>) {
  const { institution } = useSession();
  const words = useReportWords(report);
  const values: Partial<Record<string, CellValue>> = row;

  const column = report.columns.find(({ key }) => key === field);
  const value = String(values[field] ?? '');
  const unknown = (
    <Text span inherit c="dimmed">
      —
    </Text>
  );
  if (!column || !value) return unknown;

  const ownCell = cells?.[field];
  if (ownCell) return ownCell(row);

  switch (column.type) {
    case 'text':
      return <bdi>{value}</bdi>;
    case 'code':
      return <Identifier value={value} />;
    case 'count':
      return <Identifier value={formatCount(Number(value))} />;
    case 'quantity':
      return <Identifier value={formatLitres(value)} />;
    case 'choice':
      return words.choice(field, value);
    case 'day':
      return <DayText value={value} />;
    case 'instant':
      return <DateTime value={value} timeZone={institution.timeZone} />;
    case 'money': {
      const currency = values[column.currencyKey ?? 'currency'];
      return typeof currency === 'string' ? <Money amount={value} currency={currency} /> : unknown;
    }
  }
}
