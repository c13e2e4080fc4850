import { useListPreferences } from '@tajir/auth-session';
import { isNumeric, type ColumnType, type ReportDefinition } from '@tajir/contracts';
import type { DataColumn } from '@tajir/ui-kit';
import type { ReportCells, ReportRow } from './report-model';
import { ReportValue } from './report-value';
import { useReportWords } from './use-report-words';

const WIDTHS: Record<ColumnType, number> = {
  instant: 170,
  day: 140,
  text: 190,
  code: 150,
  choice: 160,
  money: 140,
  count: 100,
  quantity: 110,
};

/** A report's columns for the table, main ones first, and the user's remembered choice of them. */
export function useReportColumns<Key extends string, Row extends ReportRow<Key>>(
  report: ReportDefinition<Key>,
  cells?: ReportCells<Key, Row>,
) {
  const words = useReportWords(report);
  const chosenKeys = useListPreferences((state) => state.columns[report.name]);
  const setColumns = useListPreferences((state) => state.setColumns);

  const placeOf = (key: Key) =>
    report.mainColumns.includes(key) ? report.mainColumns.indexOf(key) : report.columns.length;

  const all = report.columns
    .toSorted((a, b) => placeOf(a.key) - placeOf(b.key))
    .map((column): DataColumn<Row> & { key: Key } => ({
      key: column.key,
      header: words.header(column.key),
      align: isNumeric(column.type) ? 'end' : 'start',
      width: WIDTHS[column.type],
      isSortable: report.sortKeys.includes(column.key),
      cell: (row) => <ReportValue report={report} cells={cells} row={row} field={column.key} />,
    }));

  // A remembered choice may name only columns that the report no longer has.
  const chosen = all.filter(({ key }) => chosenKeys?.includes(key));
  const visible = chosen.length > 0 ? chosen : all.slice(0, report.mainColumns.length);

  return {
    all,
    visible,
    visibleKeys: visible.map(({ key }) => key),
    choose: (keys: string[]) => setColumns(report.name, keys),
    reset: () => setColumns(report.name, undefined),
  };
}
