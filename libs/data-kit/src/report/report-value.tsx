import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import type { ReportColumn, ReportDefinition } from '@tajir/contracts';
import { DateTime, DayText, Identifier, Money } from '@tajir/ui-kit';
import type { ReportRow } from './report-model';
import { useReportWords } from './use-report-words';

interface ReportValueProps<Key extends string> {
  report: ReportDefinition<Key>;
  column: ReportColumn<Key>;
  row: ReportRow<Key>;
}

/** One of a row's values, shown as its column's type asks. A dash means unknown. */
export function ReportValue<Key extends string>({ report, column, row }: ReportValueProps<Key>) {
  const { institution } = useSession();
  const words = useReportWords(report);
  const values: Partial<Record<string, string | null>> = row;

  const value = values[column.key];
  const unknown = (
    <Text span inherit c="dimmed">
      —
    </Text>
  );
  if (!value) return unknown;

  switch (column.type) {
    case 'text':
      return <bdi>{value}</bdi>;
    case 'code':
      return <Identifier value={value} />;
    case 'choice':
      return words.choice(column.key, value);
    case 'day':
      return <DayText value={value} />;
    case 'instant':
      return <DateTime value={value} timeZone={institution.timeZone} />;
    case 'money': {
      const currency = values[column.currencyKey ?? 'currency'];
      return currency ? <Money amount={value} currency={currency} /> : unknown;
    }
  }
}
