import type { ReportDefinition } from '@tajir/contracts';
import type { Listing } from '../../../platform/database/listing';
import type { ReportRow, ReportSource } from './report-source';

/** A record with a plain value for each of a report's columns. */
export type Exportable<Key extends string> = Partial<Record<Key, string | number | null>>;

/** What a list without money totals supplies to an export. */
export function listingSource<Key extends string>(
  definition: ReportDefinition<Key>,
  listing: Listing<Exportable<Key>>,
): Pick<ReportSource, 'definition' | 'readSummary' | 'readRows'> {
  const toRow = (record: Exportable<Key>): ReportRow =>
    Object.fromEntries(definition.columns.map(({ key }) => [key, record[key]?.toString() ?? null]));

  return {
    definition,
    readSummary: async ({ db }) => ({ rows: await listing.count(db) }),
    async *readRows(snapshot) {
      for await (const records of listing.inBatches(snapshot)) yield records.map(toRow);
    },
  };
}
