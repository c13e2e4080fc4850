import { sql } from 'kysely';
import type { Feed } from '../kinds/feed';
import type { StagingTable } from './staging-table';
import { FEE_COLUMNS, hasTypeColumn, type Store } from './stores';

/** A file's rows, waiting to join an institution's. */
export interface StagedFeed {
  feed: Feed;
  importId: string;
  institutionId: string;
  timeZone: string;
  startedAt: Date;
  table: StagingTable;
}

export type Standing = 'new' | 'stored' | 'repeated' | 'conflict';

/** A stored row's key, to compare with a merchant, a type and a reference. */
export function keyOf(store: Store) {
  const { table, types } = store;
  const type = hasTypeColumn(store) ? sql.ref(`${table}.type`) : sql.lit(types[0]);
  return sql`(${sql.ref(`${table}.merchant_id`)}, ${type}, ${sql.ref(`${table}.reference`)})`;
}

/** A place in which a row of the same key may be: a table, or further up in the file. */
interface Earlier extends Pick<Store, 'compared'> {
  table: string;
}

const columnOf = ({ table }: Earlier, column: string) => sql.ref(`${table}.${column}`);

const comparedIn = ({ compared }: Earlier) => ['currency', 'amount_minor', ...compared];

function differs(earlier: Earlier) {
  const columns = comparedIn(earlier);
  return sql`(${sql.join(columns.map((column) => sql.ref(`s.${column}`)))})
    IS DISTINCT FROM (${sql.join(columns.map((column) => columnOf(earlier, column)))})`;
}

function feeOf(earlier: Earlier) {
  const fees = earlier.compared.filter((column) => FEE_COLUMNS.includes(column));
  return sql.join([sql`0`, ...fees.map((column) => columnOf(earlier, column))], sql` + `);
}

/**
 * The stored rows that the file has too, by `file_row`. For an outer join to the table itself, Citus
 * would fetch all its rows.
 */
function storedTwins({ table, institutionId }: StagedFeed, store: Store) {
  const values = ['reference', ...comparedIn(store)].map(
    (column) => `${store.storedAs?.[column] ?? `${store.table}.${column}`} AS ${column}`,
  );
  return sql`(
    SELECT s.file_row, ${sql.raw(values.join(', '))}
    FROM ${sql.table(table)} s
    JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
    JOIN ${sql.table(store.table)} ON ${keyOf(store)} = (m.id, s.type, s.reference)
  )`;
}

/**
 * The staged rows, each with its `merchant_id` and its `standing`: how it compares with an earlier
 * row of the same key, be that in the database or, for `repeated`, further up in the file.
 */
export function comparedRows(staged: StagedFeed) {
  const { table, institutionId } = staged;
  const { stores } = staged.feed;
  const places: Earlier[] = [
    { table: 'f', compared: stores.flatMap(({ compared }) => compared) },
    ...stores,
  ];
  const ofEarlier = (valueIn: (place: Earlier) => unknown) => {
    const cases = places.map(
      (place) => sql`WHEN ${columnOf(place, 'reference')} IS NOT NULL THEN ${valueIn(place)}`,
    );
    return sql`CASE ${sql.join(cases, sql` `)} END`;
  };
  const joins = stores.map(
    (store) =>
      sql`LEFT JOIN ${storedTwins(staged, store)} ${sql.table(store.table)}
        ON ${columnOf(store, 'file_row')} = s.file_row`,
  );

  return sql`(
    SELECT s.*, m.id AS merchant_id,
      CASE ${ofEarlier(differs)}
        WHEN true THEN 'conflict'
        WHEN false THEN CASE WHEN s.repeats_row IS NULL THEN 'stored' ELSE 'repeated' END
        ELSE 'new'
      END AS standing,
      ${ofEarlier((place) => columnOf(place, 'currency'))} AS earlier_currency,
      ${ofEarlier((place) => columnOf(place, 'amount_minor'))} AS earlier_amount,
      ${ofEarlier(feeOf)} AS earlier_fee
    FROM ${sql.table(table)} s
    LEFT JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
    LEFT JOIN ${sql.table(table)} f
      ON f.file_row = s.repeats_row AND f.file_row IN (SELECT repeats_row FROM ${sql.table(table)})
    ${sql.join(joins, sql` `)}
  )`;
}
