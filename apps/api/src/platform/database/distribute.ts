import { sql } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Db } from './database';
import type { Tables } from './tables';
import { takeTurn } from './take-turn';

type Table = keyof Tables;
type Moves = Record<'copied' | 'distributed', Table[]>;

/** Feed rows are joined to these, so every node has a copy. Each comes after those it refers to. */
const COPIED: Table[] = ['merchants', 'outlets', 'terminals', 'wallets', 'contract_rates'];

/** Split by `merchant_id`, so that all of a merchant's rows are on one node. */
const DISTRIBUTED: Table[] = [
  'merchant_anchors',
  'transactions',
  'adjustments',
  'payouts',
  'redeliveries',
  'daily_totals',
  'authorizations',
  'authorization_totals',
  'wallet_entries',
];

/**
 * For a transaction that writes both copied and distributed tables, which Citus refuses over several
 * connections to a node. Without Citus, the setting means nothing.
 */
export async function keepOneConnectionPerNode(trx: Db): Promise<void> {
  await sql`SET LOCAL citus.multi_shard_modify_mode = 'sequential'`.execute(trx);
}

/** On 13.2.0, an import's `INSERT … SELECT` of new outlets adds no row, and raises no error. */
const OLDEST_CITUS = '13.2.2';

/** Takes what `citus_version()` gives: "Citus 13.2.2 on x86_64…". */
export function checkCitusVersion(description: string): void {
  const version = /\d+\.\d+\.\d+/.exec(description)?.[0] ?? description;
  if (version.localeCompare(OLDEST_CITUS, 'en', { numeric: true }) < 0) {
    throw new OperatorError(`Citus ${version} is too old. Install ${OLDEST_CITUS} or later.`);
  }
}

async function checkCluster(db: Db) {
  const extension = await sql`SELECT FROM pg_extension WHERE extname = 'citus'`.execute(db);
  if (extension.rows.length === 0) {
    throw new OperatorError(
      'This database lacks the Citus extension. Run CREATE EXTENSION citus in it, on every node.',
    );
  }
  const installed = await sql<{ version: string }>`SELECT citus_version() AS version`.execute(db);
  for (const { version } of installed.rows) checkCitusVersion(version);

  const coordinator = await sql`SELECT FROM pg_dist_node WHERE groupid = 0`.execute(db);
  if (coordinator.rows.length === 0) {
    throw new OperatorError(
      'Citus does not know its coordinator. Call citus_set_coordinator_host in this database.',
    );
  }
}

/** Those of the tables that are still on the coordinator alone. */
async function stillLocal(db: Db, tables: Table[]): Promise<Table[]> {
  const { rows } = await sql<{ name: string }>`
    SELECT logicalrelid::text AS name FROM pg_dist_partition
    WHERE partmethod = 'h' OR repmodel = 't'`.execute(db);
  return tables.filter((table) => !rows.some(({ name }) => name === table));
}

/** Citus moves one table at a time, and allows no key from one that waits to one that has moved. */
async function withoutForeignKeys(trx: Db, tables: Table[], work: () => Promise<void>) {
  const { rows: keys } = await sql<{ table: string; name: string; definition: string }>`
    SELECT conrelid::regclass::text AS table, conname AS name,
      pg_get_constraintdef(oid) AS definition
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY (${tables}::regclass[])`.execute(trx);

  for (const { table, name } of keys) {
    await trx.schema.alterTable(table).dropConstraint(name).execute();
  }
  await work();
  for (const { table, name, definition } of keys) {
    const key = sql`${sql.id(name)} ${sql.raw(definition)}`;
    await sql`ALTER TABLE ${sql.table(table)} ADD CONSTRAINT ${key}`.execute(trx);
  }
}

function moveTables(trx: Db, { copied, distributed }: Moves) {
  return withoutForeignKeys(trx, distributed, async () => {
    for (const table of copied) await sql`SELECT create_reference_table(${table})`.execute(trx);
    for (const table of distributed) {
      await sql`SELECT create_distributed_table(${table}, 'merchant_id')`.execute(trx);
      await sql`SELECT truncate_local_data_after_distributing_table(${table})`.execute(trx);
    }
  });
}

/** Citus makes tables anew as it takes them over, and their IDs would start again from 1. */
async function keepingNextIds(trx: Db, work: () => Promise<void>) {
  const { rows: counters } = await sql<{ table: string; column: string; last: string | null }>`
    SELECT table_name AS table, column_name AS column,
      pg_sequence_last_value(pg_get_serial_sequence(table_name, column_name)) AS last
    FROM information_schema.columns
    WHERE table_schema = current_schema() AND is_identity = 'YES'`.execute(trx);

  await work();
  for (const { table, column, last } of counters) {
    await sql`SELECT setval(pg_get_serial_sequence(${table}, ${column}), ${last})`.execute(trx);
  }
}

/** Where a coordinator's table is joined to a feed table, Citus could otherwise fetch the latter. */
async function sendLocalRowsToNodes(db: Db) {
  const { rows } = await sql<{ name: string }>`SELECT current_database() AS name`.execute(db);
  for (const { name } of rows) {
    await sql`ALTER DATABASE ${sql.id(name)} SET citus.local_table_join_policy = 'prefer-local'`.execute(
      db,
    );
  }
}

/** Spreads the feed tables over a Citus cluster, in one transaction. Gives the tables that it moved. */
export function distributeTables(db: Db): Promise<Moves> {
  return db.transaction().execute(async (trx) => {
    await checkCluster(trx);
    await takeTurn(trx, 'distribution');
    await keepOneConnectionPerNode(trx);
    await sendLocalRowsToNodes(trx);
    const copied = await stillLocal(trx, COPIED);
    const distributed = await stillLocal(trx, DISTRIBUTED);

    if (copied.length + distributed.length > 0) {
      await keepingNextIds(trx, () => moveTables(trx, { copied, distributed }));
    }
    return { copied, distributed };
  });
}
