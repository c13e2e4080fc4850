import type { CurrencyTotal, ReportDefinition } from '@tajir/contracts';
import type { Db } from '../../../platform/database/database';
import type { Listing } from '../../../platform/database/listing';
import type { ReportRow, ReportSource } from './report-source';

/** A record with a plain value for each of a report's columns. */
export type Exportable<Key extends string> = Partial<Record<Key, string | number | null>>;

/** What a listing, with its totals if it is of money, supplies to an export. */
export function listingSource(
  definition: ReportDefinition,
  listing: Listing<object>,
  readTotals?: (db: Db) => Promise<CurrencyTotal[]>,
): Pick<ReportSource, 'definition' | 'readSummary' | 'readRows'> {
  function toRow(record: Exportable<string>): ReportRow {
    const row: ReportRow = {};
    for (const { key } of definition.columns) row[key] = record[key]?.toString() ?? null;
    return row;
  }

  return {
    definition,
    async readSummary({ db }) {
      if (!readTotals) return { rows: await listing.count(db) };
      const totals = await readTotals(db);
      if (definition.isSummary) return { rows: await listing.count(db), totals };
      return { rows: totals.reduce((count, { rows }) => count + rows, 0), totals };
    },
    async *readRows(snapshot) {
      for await (const records of listing.inBatches(snapshot)) {
        yield records.map(toRow);
      }
    },
  };
}
