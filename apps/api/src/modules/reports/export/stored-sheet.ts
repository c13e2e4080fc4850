import type { ReportColumn } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Snapshot } from '../../../platform/database/snapshot';
import type { CopiedColumn, CopiedSheet } from '../../../platform/tabular/writer/copied-sheet';
import { cellMaker, currencyKeyOf, dateTimeMaker, sheetColumn, sheetHeading, type ReportLayout } from './report-sheet';

/** A long report whose every column is one of the database's, so that COPY can supply its files. */
export type StoredRows = (snapshot: Snapshot, layout: ReportLayout) => CopiedSheet;

function readerOf(layout: ReportLayout, column: ReportColumn, field: number): CopiedColumn['cellOf'] {
  const cellOf = cellMaker(layout, column);
  const dateTimeOf = dateTimeMaker(layout);
  const currencyField = layout.columns.findIndex(({ key }) => key === currencyKeyOf(column));

  return (row) => {
    const value = row.value(field);
    if (value === null) return null;
    if (column.type === 'instant') return dateTimeOf(new Date(Number(value)));
    if (column.type !== 'money') return cellOf(value);
    const currency = row.value(currencyField) ?? '';
    return cellOf(toDecimal(BigInt(value), currency), currency);
  };
}

/** `sources` names the database's column for each of the report's. Money is in minor units. */
export function storedRows<Tables, Table extends keyof Tables, Row>(
  orderedRows: (db: Db) => SelectQueryBuilder<Tables, Table, Row>,
  sources: Record<string, string>,
): StoredRows {
  function selectionOf({ key, type }: ReportColumn) {
    const source = sql.ref(sources[key] ?? key);
    const epochMs = sql`(date_part('epoch', ${source}) * 1000)::bigint`;
    return (type === 'instant' ? epochMs : source).as(key);
  }

  return (snapshot, layout) => {
    const query = orderedRows(snapshot.db).clearSelect().select(layout.columns.map(selectionOf));
    return {
      ...sheetHeading(layout),
      columns: layout.columns.map((column, field) => ({
        ...sheetColumn(layout, column),
        cellOf: readerOf(layout, column, field),
        isAsStored: ['text', 'code', 'day'].includes(column.type),
      })),
      blocks: snapshot.copyOut(query),
    };
  };
}
