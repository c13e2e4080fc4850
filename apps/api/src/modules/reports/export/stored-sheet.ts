import type { ReportColumn } from '@tajir/contracts';
import { digitsToDecimal } from '@tajir/domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db } from '../../../platform/database/database';
import type { Snapshot } from '../../../platform/database/snapshot';
import type { CopiedColumn, CopiedSheet } from '../../../platform/tabular/writer/copied-sheet';
import {
  cellMaker,
  currencyKeyOf,
  dateTimeMaker,
  sheetColumn,
  sheetHeading,
  type ReportLayout,
} from './report-sheet';

/** A long report whose every column is one of the database's, so that COPY can supply its files. */
export type StoredRows = (snapshot: Snapshot, layout: ReportLayout) => CopiedSheet;

function storedCellMaker(layout: ReportLayout, column: ReportColumn): CopiedColumn['cellOf'] {
  if (column.type === 'instant') {
    const dateTimeOf = dateTimeMaker(layout);
    return (epochMs) => dateTimeOf(new Date(Number(epochMs)));
  }
  const cellOf = cellMaker(layout, column);
  if (column.type !== 'money') return cellOf;
  return (minor, currency) => cellOf(digitsToDecimal(minor, currency), currency);
}

/** `sources` names the database's column for each of the report's. Money is in minor units. */
export function storedRows<Tables, Table extends keyof Tables, Row>(
  orderedRows: (db: Db) => SelectQueryBuilder<Tables, Table, Row>,
  sources: Record<string, string>,
): StoredRows {
  const sourceOf = (key: string) => sql.ref(sources[key] ?? key);
  const fieldOf = ({ key, type }: ReportColumn) =>
    type === 'instant' ? sql`(date_part('epoch', ${sourceOf(key)}) * 1000)::bigint` : sourceOf(key);

  return (snapshot, layout) => {
    const amounts = layout.columns.filter(({ type }) => type === 'money');
    const currencyKeys = [...new Set(amounts.map(currencyKeyOf))];
    const fields = [...currencyKeys.map(sourceOf), ...layout.columns.map(fieldOf)];
    const query = orderedRows(snapshot.db)
      .clearSelect()
      .select(fields.map((field, index) => field.as(`field_${index}`)));

    return {
      ...sheetHeading(layout),
      currencyCount: currencyKeys.length,
      columns: layout.columns.map((column) => ({
        ...sheetColumn(layout, column),
        cellOf: storedCellMaker(layout, column),
        currencyIndex: column.type === 'money' ? currencyKeys.indexOf(currencyKeyOf(column)) : -1,
        isAsStored: ['text', 'code', 'day'].includes(column.type),
      })),
      blocks: snapshot.copyOut(query),
    };
  };
}
