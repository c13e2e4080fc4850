import type { ColumnType, ReportColumn } from '@tajir/contracts';
import { directionOf, zoneClock, type Language } from '@tajir/domain';
import type { Cell, Sheet } from '../../../platform/tabular/writer/sheet';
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

export function reportSheet(layout: ReportLayout, rows: AsyncIterable<ReportRow[]>): Sheet {
  const { columns, words } = layout;
  const clock = zoneClock(layout.timeZone);

  function cellOf(row: ReportRow, column: ReportColumn): Cell {
    const value = row[column.key];
    if (value === null || value === undefined) return null;

    switch (column.type) {
      case 'text':
      case 'code':
        return { kind: 'text', value };
      case 'choice':
        return { kind: 'text', value: words.choice(column.key, value) };
      case 'money':
        return { kind: 'amount', value, currency: row[currencyKeyOf(column)] ?? '' };
      case 'count':
        return { kind: 'count', value };
      case 'quantity':
        return { kind: 'quantity', value };
      case 'instant':
        return { kind: 'dateTime', value: clock.toWallTime(new Date(value)) };
      case 'day':
        return { kind: 'day', value };
    }
  }

  async function* batches() {
    for await (const batch of rows) {
      yield batch.map((row) => columns.map((column) => cellOf(row, column)));
    }
  }

  return {
    title: words.title,
    isRightToLeft: directionOf(layout.language) === 'rtl',
    columns: columns.map(({ key, type }) => {
      const header = words.header(key);
      return { header, width: Math.max(WIDTHS[type], header.length + HEADER_MARGIN) };
    }),
    batches: batches(),
  };
}
