import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { applyDirectoryChanges } from '../../merchants';
import type { Assessment } from './assess-feed';
import { comparedRows, type StagedFeed } from './compared-rows';

/** Columns that a transaction takes from its staged row as they are. */
const COPIED = [
  'type',
  'reference',
  'occurred_at',
  'settlement_date',
  'currency',
  'amount_minor',
  'mdr_minor',
  'dcc_fee_minor',
  'acquirer_fee_minor',
  'original_currency',
  'original_amount_minor',
  'card_number',
  'card_type',
  'authorization_code',
  'rrn',
  'entry_mode',
  'country_code',
  'issuer_country',
  'batch_number',
  'response_message',
  'source',
];

/** The staged rows `s` with their merchant `m` and outlet `o`. */
const placedRows = ({ table, institutionId }: StagedFeed) => sql`
  ${sql.table(table)} s
  JOIN merchants m ON m.institution_id = ${institutionId} AND m.code = s.merchant_code
  LEFT JOIN outlets o ON o.institution_id = ${institutionId} AND o.code = s.outlet_code`;

async function recordRedeliveries(trx: Db, feed: StagedFeed) {
  await sql`
    INSERT INTO redeliveries (merchant_id, type, reference, import_id)
    SELECT merchant_id, type, reference, ${feed.importId}
    FROM ${comparedRows(feed)} compared WHERE standing = 'stored'`.execute(trx);
}

/** The roll-ups add up what the insert returns, so the two cannot come apart. */
async function insertTransactions(trx: Db, feed: StagedFeed) {
  await sql`
    WITH inserted AS (
      INSERT INTO transactions (
        merchant_id, outlet_id, terminal_id, import_id, net_minor,
        ${sql.join(COPIED.map((column) => sql.ref(column)))}
      )
      SELECT m.id, o.id, t.id, ${feed.importId},
        s.amount_minor - s.mdr_minor - s.dcc_fee_minor - s.acquirer_fee_minor,
        ${sql.join(COPIED.map((column) => sql.ref(`s.${column}`)))}
      FROM ${placedRows(feed)}
      LEFT JOIN terminals t ON t.institution_id = ${feed.institutionId} AND t.code = s.terminal_code
      WHERE s.type NOT IN ('adjustment', 'payout') AND s.repeats_row IS NULL
      ORDER BY s.file_row
      ON CONFLICT (merchant_id, type, reference) DO NOTHING
      RETURNING merchant_id, occurred_at, settlement_date, outlet_id, currency, type, source,
        amount_minor, net_minor
    )
    INSERT INTO daily_totals AS totals (
      merchant_id, transaction_date, settlement_date, outlet_id, currency, type, source,
      row_count, gross_minor, fee_minor, net_minor
    )
    SELECT merchant_id, (occurred_at AT TIME ZONE ${feed.timeZone})::date AS transaction_date,
      settlement_date, outlet_id, currency, type, source,
      count(*), sum(amount_minor), sum(amount_minor - net_minor), sum(net_minor)
    FROM inserted
    GROUP BY merchant_id, transaction_date, settlement_date, outlet_id, currency, type, source
    ON CONFLICT ON CONSTRAINT daily_totals_key DO UPDATE SET
      row_count = totals.row_count + excluded.row_count,
      gross_minor = totals.gross_minor + excluded.gross_minor,
      fee_minor = totals.fee_minor + excluded.fee_minor,
      net_minor = totals.net_minor + excluded.net_minor`.execute(trx);
}

const ENTRY_TABLES = {
  adjustment: { table: 'adjustments', dateColumn: 'settlement_date' },
  payout: { table: 'payouts', dateColumn: 'payout_date' },
};

async function insertEntries(trx: Db, feed: StagedFeed, type: keyof typeof ENTRY_TABLES) {
  const { table, dateColumn } = ENTRY_TABLES[type];
  await sql`
    INSERT INTO ${sql.table(table)} (
      merchant_id, outlet_id, import_id, reference, ${sql.ref(dateColumn)},
      currency, amount_minor, batch_number, description
    )
    SELECT m.id, o.id, ${feed.importId}, s.reference, s.settlement_date,
      s.currency, s.amount_minor, s.batch_number, s.description
    FROM ${placedRows(feed)}
    WHERE s.type = ${type} AND s.repeats_row IS NULL
    ORDER BY s.file_row
    ON CONFLICT (merchant_id, reference) DO NOTHING`.execute(trx);
}

/** Stores a staged file that this same transaction has assessed and found free of problems. */
export async function mergeFeed(trx: Db, feed: StagedFeed, assessment: Assessment): Promise<void> {
  const { changes, directory, storedRows } = assessment;
  // First, while the file's new rows can still be told from those that were there.
  if (storedRows > 0) await recordRedeliveries(trx, feed);
  await applyDirectoryChanges(trx, feed.institutionId, directory);
  if (changes.inserted > 0) await insertTransactions(trx, feed);
  if (changes.insertedAdjustments > 0) await insertEntries(trx, feed, 'adjustment');
  if (changes.insertedPayouts > 0) await insertEntries(trx, feed, 'payout');
}
