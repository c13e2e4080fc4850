import {
  outletsReport,
  splitSort,
  type OutletCriteria,
  type OutletSummary,
} from '@tajir/contracts';
import { sql } from 'kysely';
import { matchesSearch } from '../../../platform/database/conditions';
import { isSerialId } from '../../../platform/database/ids';
import { listingOf, type Listing } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import type { ServedRecords, ServedReport } from '../serving/served-report';
import { outletRows, outletTotals, TERMINAL_COUNT, toOutletSummary } from './outlet-rows';

const SORT_VALUES = {
  outletId: sql.ref('outlets.code'),
  outletName: sql.ref('outlets.name'),
  terminalCount: TERMINAL_COUNT,
};

const linesOf = (outlet: OutletSummary) =>
  outlet.totals.length > 0
    ? outlet.totals.map((total) => ({ ...outlet, ...total }))
    : [{ ...outlet, rows: 0 }];

/** A cell of a file holds one amount, so there each of an outlet's currencies has its own line. */
const withLinePerCurrency = (listing: Listing<OutletSummary>): Listing<OutletSummary> => ({
  ...listing,
  async *inBatches(snapshot) {
    for await (const batch of listing.inBatches(snapshot)) yield batch.flatMap(linesOf);
  },
});

export const outlets: ServedReport<OutletCriteria, OutletSummary> & ServedRecords<OutletSummary> = {
  definition: outletsReport,
  permission: 'transactions:read',

  select({ scope }, { sort, search, ...days }) {
    const { key } = splitSort<keyof typeof SORT_VALUES>(sort);
    const matches = matchesSearch('outlets.search_text', search);
    const listing = listingOf({
      rows: (db) => outletRows(db, scope, days).where(matches),
      order: { sort, value: SORT_VALUES[key], id: sql.ref('outlets.id') },
      toRecord: toOutletSummary,
    });
    return {
      listing: withLinePerCurrency(listing),
      totals: (db) => outletTotals(db, scope, matches, days),
    };
  },

  async find({ services, scope }, id) {
    if (!isSerialId(id)) throw notFound();
    const query = outletRows(services.db, scope).where('outlets.id', '=', id);
    return toOutletSummary(await query.executeTakeFirstOrThrow(notFound));
  },
};
