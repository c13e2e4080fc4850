import { DETAIL_FIELDS } from '@tajir/contracts';
import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import { copyField, type CopyValue } from '../../../platform/database/copy-text';
import type { Database, Db } from '../../../platform/database/database';
import { isLockTimeout } from '../../../platform/database/database-errors';
import type { Feed } from '../kinds/feed';
import { NATIVE_PROFILES } from '../profiles/built-in-profiles';
import { DETAILS } from '../reading/details';
import type { FeedRow } from '../reading/feed-row';
import { deriveReference } from './row-key';

/**
 * Each reading has a table of its own. It needs no index, its statistics describe this one file,
 * dropping it is instant, and two attempts at one import can never mix their rows.
 */
export type StagingTable = string;

const PREFIX = 'staged_';
const CHARACTERS_PER_COPY = 100_000;

type StagedColumn = [name: string, type: string, valueOf: (row: FeedRow) => CopyValue];

const COMMON_COLUMNS: StagedColumn[] = [
  ['file_row', 'integer', (row) => row.number],
  ['type', 'text', (row) => row.type],
  ['reference', 'text', (row) => row.reference ?? deriveReference(row)],
  ['is_derived', 'boolean', (row) => Number(row.reference === null)],
  ['merchant_code', 'text', (row) => row.merchantId],
  ['currency', 'text', (row) => row.currency],
];

/** A file fills only those of its own feed. The others stay null, and take up no room. */
const FIELD_COLUMNS: Record<string, StagedColumn> = {
  transactionDate: [
    'occurred_at',
    'timestamptz',
    (row) => row.transactionDate?.toISOString() ?? null,
  ],
  settlementDate: ['settlement_date', 'date', (row) => row.settlementDate],
  postingDate: ['posting_date', 'date', (row) => row.postingDate],
  amount: ['amount_minor', 'bigint', (row) => row.amount],
  mdr: ['mdr_minor', 'bigint', (row) => row.mdr],
  dccFee: ['dcc_fee_minor', 'bigint', (row) => row.dccFee],
  acquirerFee: ['acquirer_fee_minor', 'bigint', (row) => row.acquirerFee],
  originalCurrency: ['original_currency', 'text', (row) => row.originalCurrency],
  originalAmount: ['original_amount_minor', 'bigint', (row) => row.originalAmount],
  litres: ['millilitres', 'bigint', (row) => row.litres],
  cardNumber: ['card_number', 'text', (row) => row.cardNumber],
  source: ['source', 'text', (row) => row.source],
  status: ['status', 'text', (row) => row.status],
  ...Object.fromEntries(
    DETAIL_FIELDS.map((field): [string, StagedColumn] => [
      field,
      [DETAILS[field][1], 'text', (row) => row[field]],
    ]),
  ),
};

function columnsOf({ kind }: Feed): StagedColumn[] {
  const { texts, amounts } = NATIVE_PROFILES[kind];
  const own = Object.entries(FIELD_COLUMNS).filter(([field]) => field in texts || field in amounts);
  return [...COMMON_COLUMNS, ...own.map(([, column]) => column)];
}

export async function createStagingTable(trx: Db): Promise<StagingTable> {
  const table = PREFIX + randomUUID().replaceAll('-', '');
  const columns = [...COMMON_COLUMNS, ...Object.values(FIELD_COLUMNS)].map(([name, type]) =>
    sql.raw(`${name} ${type}`),
  );
  // Unlogged, so a database crash empties it; the commit counts its rows for that reason.
  await sql`
    CREATE UNLOGGED TABLE ${sql.table(table)} (${sql.join(columns)}, repeats_row integer)
  `.execute(trx);
  return table;
}

/** Gathers a file's rows and copies them in, each lot while the next is being read. */
export function rowStager(database: Database, table: StagingTable) {
  let columns: StagedColumn[] | undefined;
  let lines = '';
  let copying = Promise.resolve();

  async function send() {
    await copying;
    if (!columns || lines === '') return;
    copying = database.copyInto(`${table} (${columns.map(([name]) => name).join(', ')})`, lines);
    // A failure is thrown where this is next awaited.
    copying.catch(() => {});
    lines = '';
  }

  return {
    async add(rows: FeedRow[], feed: Feed) {
      columns ??= columnsOf(feed);
      for (const row of rows) {
        lines += `${columns.map(([, , valueOf]) => copyField(valueOf(row))).join('\t')}\n`;
      }
      if (lines.length >= CHARACTERS_PER_COPY) await send();
    },
    async finish() {
      await send();
      await copying;
    },
  };
}

/** Only the columns that queries join, group or filter by: each takes a sort of the sample. */
export async function analyzeStagingTable(trx: Db, table: StagingTable): Promise<void> {
  await sql`
    ANALYZE ${sql.table(table)} (file_row, type, reference, is_derived, repeats_row,
      merchant_code, outlet_code, terminal_code, wallet_code)`.execute(trx);
}

/** Completes the rows' keys, which takes sight of the whole file and so is left to the database. */
export async function completeKeys(trx: Db, table: StagingTable): Promise<void> {
  const staged = sql.table(table);

  // Counted by amount rather than by position, so that sorting a file does not change its keys.
  await sql`
    UPDATE ${staged} s SET reference = s.reference || '-' || counted.occurrence
    FROM (
      SELECT file_row, row_number() OVER (
        PARTITION BY reference COLLATE "C", merchant_code, type
        ORDER BY currency, amount_minor, mdr_minor, dcc_fee_minor, acquirer_fee_minor,
          status, millilitres, file_row
      ) AS occurrence
      FROM ${staged}
      WHERE is_derived AND reference IN (
        SELECT reference FROM ${staged} WHERE is_derived GROUP BY reference HAVING count(*) > 1
      )
    ) counted
    WHERE counted.occurrence > 1 AND s.file_row = counted.file_row`.execute(trx);

  // Derived keys now differ from each other, so only a file's own references can repeat one.
  await sql`
    UPDATE ${staged} s SET repeats_row = repeated.first_row
    FROM (
      SELECT merchant_code, type, reference, min(file_row) AS first_row FROM ${staged}
      WHERE EXISTS (SELECT FROM ${staged} WHERE NOT is_derived)
      GROUP BY merchant_code, type, reference HAVING count(*) > 1
    ) repeated
    WHERE (s.merchant_code, s.type, s.reference)
        = (repeated.merchant_code, repeated.type, repeated.reference)
      AND s.file_row > repeated.first_row`.execute(trx);
}

/** A backup holds every table until it ends. This does not wait for that: the table is swept up later. */
export async function dropStagingTable(db: Db, table: StagingTable): Promise<void> {
  try {
    await db.transaction().execute(async (trx) => {
      await sql`SET LOCAL lock_timeout = '1s'`.execute(trx);
      await trx.schema.dropTable(table).ifExists().execute();
    });
  } catch (error) {
    if (!isLockTimeout(error)) throw error;
  }
}

/** Tables that a crash left behind. One in use is named by its import from the moment it exists. */
export async function findStrayStagingTables(db: Db): Promise<StagingTable[]> {
  const { rows } = await sql<{ name: string }>`
    SELECT tablename AS name FROM pg_tables
    WHERE schemaname = current_schema() AND tablename ~ ${`^${PREFIX}[0-9a-f]{32}$`}
      AND NOT EXISTS (SELECT FROM imports WHERE staging_table = tablename)`.execute(db);
  return rows.map(({ name }) => name);
}
