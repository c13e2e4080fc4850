import { Text } from '@mantine/core';
import { CurrencyTotals } from '@tajir/ui-kit';
import { ListView } from '../list/list-view';
import { useList, type ListOptions } from '../list/use-list';
import type { RecordDetail } from '../loading/record-drawer';
import type { ReportCells, ReportCriteria, ReportRow, ReportTexts } from './report-model';
import { useReportWords } from './use-report-words';

interface ReportViewProps<Key extends string, Row, Criteria> extends ListOptions<
  Key,
  Row,
  Criteria
> {
  cells?: ReportCells<Key, Row>;
  detail: RecordDetail<Row>;
  texts: ReportTexts & { countRows: (count: number) => string };
}

/** Any money report: a list that opens on the last 30 days, under its totals. */
export function ReportView<
  Key extends string,
  Row extends ReportRow<Key>,
  Criteria extends ReportCriteria,
>({ cells, detail, texts, ...options }: ReportViewProps<Key, Row, Criteria>) {
  const list = useList({ dates: { defaultPeriod: 'last30Days' }, ...options });
  const { totalsNote } = useReportWords(options.report);

  return (
    <ListView
      list={list}
      cells={cells}
      detail={detail}
      texts={texts}
      summary={
        (list.page.isLoading || Boolean(list.rowCount)) && (
          <>
            <CurrencyTotals
              totals={list.totals}
              describeRows={texts.countRows}
              hasNoFees={options.report.hasNoFees}
            />
            {totalsNote && (
              <Text size="xs" c="dimmed">
                {totalsNote}
              </Text>
            )}
          </>
        )
      }
    />
  );
}
