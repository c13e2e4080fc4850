import {
  statementsReport,
  taxReport,
  type CurrencyTotal,
  type Statement,
  type StatementCriteria,
  type StatementsCriteria,
  type TaxCriteria,
  type TaxMonth,
} from '@tajir/contracts';
import {
  endOfMonth,
  foldForSearch,
  LANGUAGES,
  spellMonth,
  startOfMonth,
  toDecimal,
} from '@tajir/domain';
import { sql, type RawBuilder } from 'kysely';
import {
  allOf,
  matchesFilter,
  matchesSearch,
  type Condition,
} from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { listingOf } from '../../../platform/database/listing';
import { notFound } from '../../../platform/refusal';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';
import type { ServedReport } from '../serving/served-report';
import { booksOf, type Books } from './books';
import {
  balancedMonths,
  settledMonths,
  toTaxMonth,
  type BalancedMonthRow,
  type MonthRow,
} from './monthly-sums';

const MONTH = sql.ref('m.month');
const CURRENCY = sql.ref('m.currency');

const MONTH_NAMES = Array.from({ length: 12 }, (_, index) => {
  const names = LANGUAGES.map((language) =>
    spellMonth(startOfMonth('2000-01-01', index), language),
  );
  return foldForSearch(names.join(' ').replaceAll('2000', ''));
});

/** A month by its number, or by its name in any language. */
const SEARCH_TEXT = sql`concat_ws(' ',
  to_char(${MONTH}, 'YYYY-MM'), (${MONTH_NAMES}::text[])[extract(month FROM ${MONTH})::int], lower(${CURRENCY})
)`;

const statementsWhere = (db: Db, books: Books, condition: Condition) =>
  db.selectFrom(balancedMonths(books).as('m')).selectAll().where(condition);

/** The totals of the transactions that settled in those months. */
const totalsWhere =
  (months: RawBuilder<MonthRow>, condition: Condition) =>
  async (db: Db): Promise<CurrencyTotal[]> => {
    const { rows } = await sql<Sums>`
      SELECT currency, sum(transaction_count::numeric) AS row_count,
        sum(gross) AS gross, sum(gross - fees::numeric) AS net
      FROM ${months} m, LATERAL (SELECT sales::numeric + refunds::numeric + chargebacks::numeric AS gross) g
      WHERE ${condition} AND transaction_count::numeric > 0
      GROUP BY currency ORDER BY currency`.execute(db);
    return rows.map(toCurrencyTotal);
  };

function toStatement(books: Books, row: BalancedMonthRow): Statement {
  const decimal = (minor: string) => toDecimal(BigInt(minor), row.currency);
  return {
    ...toTaxMonth(books, row),
    openingBalance: decimal(row.opening),
    payouts: decimal(row.payouts),
    closingBalance: decimal(row.closing),
    isInProgress: books.today <= endOfMonth(row.month),
  };
}

export const isStatementOf = ({ month, currency }: StatementCriteria): Condition =>
  sql`${MONTH} = ${`${month}-01`} AND ${CURRENCY} = ${currency}`;

export async function readStatement(db: Db, books: Books, which: StatementCriteria) {
  const query = statementsWhere(db, books, isStatementOf(which));
  return toStatement(books, await query.executeTakeFirstOrThrow(notFound));
}

export const statements: ServedReport<StatementsCriteria, Statement> = {
  definition: statementsReport,
  permission: 'books:read',

  select(asking, { filters, search, sort, ...range }) {
    const books = booksOf(asking);
    const from = range.from && startOfMonth(range.from);
    const to = range.to && endOfMonth(range.to);
    const condition = allOf([
      matchesFilter(MONTH, { gte: from, lte: to }),
      matchesFilter(CURRENCY, filters?.currency),
      matchesSearch(SEARCH_TEXT, search),
    ]);

    return {
      listing: listingOf({
        rows: (db) => statementsWhere(db, books, condition),
        order: { sort, value: MONTH, id: CURRENCY },
        toRecord: (row) => toStatement(books, row),
      }),
      totals: totalsWhere(balancedMonths(books), condition),
      download: { criteria: { from, to, dateBasis: 'settlement', filters, search } },
    };
  },
};

export const tax: ServedReport<TaxCriteria, TaxMonth> = {
  definition: taxReport,
  permission: 'books:read',

  select(asking, { year }) {
    const books = booksOf(asking);
    const [from, to] = [`${year}-01-01`, `${year}-12-31`];
    const condition = matchesFilter(MONTH, { gte: from, lte: to });

    return {
      listing: listingOf({
        rows: (db) => db.selectFrom(settledMonths(books).as('m')).selectAll().where(condition),
        // Each currency's year reads as a block.
        order: { sort: 'currency', value: CURRENCY, id: MONTH },
        toRecord: (row) => toTaxMonth(books, row),
      }),
      totals: totalsWhere(settledMonths(books), condition),
      download: { criteria: { from, to, dateBasis: 'settlement' } },
    };
  },
};
