import type { ColumnType, ReportColumn } from '@tajir/contracts';
import { directionOf, zoneClock, type Language } from '@tajir/domain';
import type { Cell, Sheet, SheetColumn } from '../../../platform/tabular/writer/sheet';
import type { ReportRow } from './report-source';
import type { ReportWords } from './report-words';

const WIDTHS: Record<ColumnType, number> = {
  text: 26,
  code: 18,
  money: 16,
  count: 12,
  quantity: 14,
  instant: 20,
  day: 12,
  choice: 14,
};

/** Room beside a header for the spreadsheet's filter button. */
const HEADER_MARGIN = 4;

export interface ExportColumn extends ReportColumn {
  /** Nobody asked for it, so a PDF leaves it out unless some row has an amount in it. */
  isOmittedIfZero?: boolean;
}

export interface ReportLayout {
  columns: ExportColumn[];
  words: ReportWords;
  language: Language;
  timeZone: string;
}

export const currencyKeyOf = (column: ReportColumn) => column.currencyKey ?? 'currency';

export function dateTimeMaker({ timeZone }: ReportLayout): (instant: Date) => Cell {
  const clock = zoneClock(timeZone);
  return (instant) => ({ kind: 'dateTime', value: clock.toWallTime(instant) });
}

/** Makes a column's cells of its values as the API gives them. */
export function cellMaker(
  layout: ReportLayout,
  { key, type }: ReportColumn,
): (value: string, currency?: string) => Cell {
  switch (type) {
    case 'text':
    case 'code':
      return (value) => ({ kind: 'text', value });
    case 'choice':
      return (value) => ({ kind: 'text', value: layout.words.choice(key, value) });
    case 'money':
      return (value, currency = '') => ({ kind: 'amount', value, currency });
    case 'count':
    case 'quantity':
    case 'day':
      return (value) => ({ kind: type, value });
    case 'instant': {
      const dateTimeOf = dateTimeMaker(layout);
      return (value) => dateTimeOf(new Date(value));
    }
  }
}

export function sheetColumn({ words }: ReportLayout, { key, type }: ReportColumn): SheetColumn {
  const header = words.header(key);
  return { header, width: Math.max(WIDTHS[type], header.length + HEADER_MARGIN) };
}

export const sheetHeading = ({ words, language }: ReportLayout) => ({
  title: words.title,
  isRightToLeft: directionOf(language) === 'rtl',
});

export function reportSheet(layout: ReportLayout, rows: AsyncIterable<ReportRow[]>): Sheet {
  const readers = layout.columns.map((column) => {
    const cellOf = cellMaker(layout, column);
    return (row: ReportRow) => {
      const value = row[column.key] ?? null;
      return value === null ? null : cellOf(value, row[currencyKeyOf(column)] ?? '');
    };
  });

  async function* batches() {
    for await (const batch of rows) yield batch.map((row) => readers.map((read) => read(row)));
  }

  return {
    ...sheetHeading(layout),
    columns: layout.columns.map((column) => sheetColumn(layout, column)),
    batches: batches(),
  };
}
