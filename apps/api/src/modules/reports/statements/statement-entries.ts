import {
  STATEMENT_ENTRY_TYPES,
  type StatementCriteria,
  type StatementEntry,
  type StatementEntryType,
} from '@tajir/contracts';
import { endOfMonth, toDecimal, type Day, type DayRange } from '@tajir/domain';
import { sql } from 'kysely';
import { listingOf, type Listing } from '../../../platform/database/listing';
import { payoutIdOf } from '../payouts/payout-rule';
import type { Books } from './books';
import { balancedMonths } from './monthly-sums';
import { isStatementOf } from './served-months';

type Details = 'description' | 'batch_number' | 'payout_id' | 'row_count' | 'gross' | 'fees';

interface EntryRow extends Record<Details | 'amount', string | null> {
  position: string;
  day: Day;
  type: StatementEntryType;
  balance: string;
}

export function daysOfMonth(month: string): DayRange {
  const from = `${month}-01`;
  return { from, to: endOfMonth(from) };
}

/** One query, so that the entries and the balances around them are of the same moment. */
function entryRows(books: Books, which: StatementCriteria) {
  const { from, to } = daysOfMonth(which.month);
  const isInMonth = (column: string) => sql`
    merchant_id = ${books.merchant.id} AND currency = ${which.currency}
    AND ${sql.ref(column)} BETWEEN ${from} AND ${to}`;

  return sql<EntryRow>`(
    WITH entries (
      day, type, row_count, gross, fees, amount, payout_id, reference, description, batch_number
    ) AS (
      SELECT settlement_date, type, sum(row_count), sum(gross_minor), sum(fee_minor),
        sum(net_minor), NULL::bigint, NULL, NULL, NULL
      FROM daily_totals WHERE ${isInMonth('settlement_date')} GROUP BY settlement_date, type
      UNION ALL
      SELECT settlement_date, 'adjustment', NULL, NULL, NULL,
        amount_minor, ${payoutIdOf('a')}, reference, description, batch_number
      FROM adjustments a WHERE ${isInMonth('settlement_date')}
      UNION ALL
      SELECT payout_date, 'payout', NULL, NULL, NULL,
        -amount_minor, id, reference, description, batch_number
      FROM payouts WHERE ${isInMonth('payout_date')}
      UNION ALL
      SELECT day, type, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
      FROM (VALUES (${from}::date, 'opening'), (${to}::date, 'closing')) balances (day, type)
    )
    SELECT entries.*, row_number() OVER so_far AS position,
      statement.opening + coalesce(sum(amount) OVER so_far, 0) AS balance
    FROM entries,
      (SELECT opening FROM ${balancedMonths(books)} m WHERE ${isStatementOf(which)}) statement
    WINDOW so_far AS (
      ORDER BY day, array_position(${STATEMENT_ENTRY_TYPES}::text[], type), reference COLLATE "C"
    )
  )`;
}

export function statementEntries(books: Books, which: StatementCriteria): Listing<StatementEntry> {
  const { currency } = which;
  const decimal = (minor: string) => toDecimal(BigInt(minor), currency);
  const position = sql.ref('e.position');

  return listingOf({
    rows: (db) => db.selectFrom(entryRows(books, which).as('e')).selectAll(),
    order: { sort: 'position', value: position, id: position },
    toRecord: (row) => ({
      id: row.position,
      settlementDate: row.day,
      type: row.type,
      description: row.description,
      batchNumber: row.batch_number,
      payoutId: row.payout_id,
      transactionCount: row.row_count === null ? null : Number(row.row_count),
      gross: row.gross && decimal(row.gross),
      fees: row.fees && decimal(row.fees),
      amount: row.amount && decimal(row.amount),
      balance: decimal(row.balance),
      currency,
    }),
  });
}
