import type { ReportColumn } from '@tajir/contracts';
import { directionOf, toDecimal, toQuantity, zoneClock, type Language } from '@tajir/domain';
import type { Cell, Sheet } from '../../../platform/tabular/writer/sheet';
import { fieldOf, type Feed } from '../kinds/feed';
import { reportTexts } from '../kinds/report-texts';
import { NATIVE_PROFILES } from '../profiles/built-in-profiles';
import { feesOf, type FeedRow } from './feed-row';

const COLUMN_WIDTH = 24;

export interface NativeLayout extends Omit<Sheet, 'batches'> {
  cellsOf: (row: FeedRow) => Cell[];
}

/** How a feed's rows are written back: its report's columns, less those that are worked out. */
export function nativeLayout(feed: Feed, language: Language, timeZone: string): NativeLayout {
  const { title, columns: headers, choices } = reportTexts(feed, language);
  const { texts, amounts } = NATIVE_PROFILES[feed.kind];
  const clock = zoneClock(timeZone);
  const columns = feed.report.columns
    .map((column) => ({ ...column, field: fieldOf(feed, column.key) ?? '' }))
    .filter(({ field }) => field in texts || field in amounts);

  function cellOf(row: FeedRow, { key, type, field }: ReportColumn & { field: string }): Cell {
    const value = field === 'netAmount' ? row.amount - feesOf(row) : row[field as keyof FeedRow];
    if (value === null) return null;
    if (value instanceof Date) return { kind: 'dateTime', value: clock.toWallTime(value) };
    if (typeof value === 'bigint') {
      if (type === 'quantity') return { kind: 'quantity', value: toQuantity(value) };
      const currency = (field === 'originalAmount' ? row.originalCurrency : row.currency) ?? '';
      return { kind: 'amount', value: toDecimal(value, currency), currency };
    }
    if (type === 'day') return { kind: 'day', value: String(value) };
    return { kind: 'text', value: choices[key]?.[value] ?? String(value) };
  }

  return {
    title,
    isRightToLeft: directionOf(language) === 'rtl',
    columns: columns.map(({ key }) => ({ header: headers[key] ?? key, width: COLUMN_WIDTH })),
    cellsOf: (row) => columns.map((column) => cellOf(row, column)),
  };
}
