import type { ExportFormat, ReportDefinition } from '@tajir/contracts';
import { currencyKeyOf, type ExportColumn } from './report-sheet';

/**
 * The columns asked for, or else all of them (for a PDF, the main ones). An amount without its
 * currency could be read as any, so that column is added after the last amount that needs it.
 */
export function exportColumns(
  definition: ReportDefinition,
  format: ExportFormat,
  requestedKeys?: readonly string[],
): ExportColumn[] {
  const allKeys = definition.columns.map(({ key }) => key);
  const keys = [...new Set(requestedKeys ?? (format === 'pdf' ? definition.mainColumns : allKeys))];
  const columnsOf = (key: string) => definition.columns.filter((column) => column.key === key);
  const companionsOf = ({ printedWith = [] }: ExportColumn) =>
    printedWith
      .filter((key) => format === 'pdf' && !keys.includes(key))
      .flatMap(columnsOf)
      .map((column) => ({ ...column, isOmittedIfZero: true }));
  const columns = keys.flatMap(columnsOf).flatMap((column) => [column, ...companionsOf(column)]);

  const amounts = columns.filter(({ type }) => type === 'money');
  for (const currencyKey of new Set(amounts.map(currencyKeyOf))) {
    if (keys.includes(currencyKey)) continue;
    const last = columns.findLastIndex(
      (column) => column.type === 'money' && currencyKeyOf(column) === currencyKey,
    );
    columns.splice(last + 1, 0, ...columnsOf(currencyKey));
  }
  return columns;
}
