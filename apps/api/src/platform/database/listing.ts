import type { Page } from '@tajir/contracts';
import type { SelectQueryBuilder } from 'kysely';
import type { Db } from './database';
import { inOrder, keysetPage, mapPage, type KeysetOrder, type PageRequest } from './keyset';
import type { Snapshot } from './snapshot';

/** The records that match a request. A list pages through them, and an export reads them all. */
export interface Listing<Record> {
  page(db: Db, request: PageRequest): Promise<Page<Record>>;
  count(db: Db): Promise<number>;
  inBatches(snapshot: Snapshot): AsyncIterable<Record[]>;
}

interface ListingParts<Tables, Table extends keyof Tables, Row, Record> {
  rows: (db: Db) => SelectQueryBuilder<Tables, Table, Row>;
  order: KeysetOrder;
  toRecord: (row: Row) => Record;
}

export function listingOf<Tables, Table extends keyof Tables, Row, Record>({
  rows,
  order,
  toRecord,
}: ListingParts<Tables, Table, Row, Record>): Listing<Record> {
  return {
    page: async (db, request) => mapPage(await keysetPage(rows(db), order, request), toRecord),

    async count(db) {
      const { count } = await db
        .selectFrom(rows(db).as('matching'))
        .select(({ fn }) => fn.countAll<string>().as('count'))
        .executeTakeFirstOrThrow();
      return Number(count);
    },

    async *inBatches(snapshot) {
      for await (const batch of snapshot.inBatches(inOrder(rows(snapshot.db), order))) {
        yield batch.map(toRecord);
      }
    },
  };
}
