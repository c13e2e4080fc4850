import type { OutletCriteria, OutletSummary } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import { matchesFilter, type Condition } from '../../../platform/database/conditions';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { toCurrencyTotal, type Sums } from '../serving/currency-total';

type Days = Pick<OutletCriteria, 'from' | 'to'>;

const isOfOutlet = sql`t.merchant_id = anchor.merchant_id AND t.outlet_id = outlets.id`;

export const TERMINAL_COUNT = sql<number>`(SELECT count(*)::int FROM terminals t WHERE ${isOfOutlet})`;

const lastTransactionDate = sql<Day | null>`(
  SELECT max(transaction_date) FROM daily_totals t WHERE ${isOfOutlet}
)`;

const isInPeriod = ({ from, to }: Days) =>
  matchesFilter(sql.ref('transaction_date'), { gte: from, lte: to });

// The sums are text, since JSON would make floats of them.
const sumsOn = (days: Days) => sql<Sums[]>`(
  SELECT coalesce(json_agg(sums ORDER BY currency), '[]') FROM (
    SELECT currency, sum(row_count)::text AS row_count,
      sum(gross_minor)::text AS gross, sum(net_minor)::text AS net
    FROM daily_totals t
    WHERE ${isOfOutlet} AND ${isInPeriod(days)}
    GROUP BY currency
  ) sums
)`;

export const outletsIn = (db: Db, scope: DataScope) =>
  db
    .selectFrom(db.selectFrom('outlets').selectAll().select('id as outlet_id').as('outlets'))
    .where(isInScope(scope, 'outlets'));

export const outletRows = (db: Db, scope: DataScope, days: Days = {}) =>
  outletsIn(db, scope)
    .innerJoin('merchants', 'merchants.id', 'outlets.merchant_id')
    .innerJoin('merchant_anchors as anchor', 'anchor.merchant_id', 'outlets.merchant_id')
    .select([
      'outlets.id',
      'merchants.code as merchantId',
      'merchants.name as merchantName',
      'outlets.code as outletId',
      'outlets.name as outletName',
      'outlets.city',
      'outlets.address',
      TERMINAL_COUNT.as('terminalCount'),
      lastTransactionDate.as('lastTransactionDate'),
      sumsOn(days).as('sums'),
    ]);

/** The sums of all the outlets that match, on whichever page they are. */
export async function outletTotals(db: Db, scope: DataScope, matches: Condition, days: Days) {
  const { rows } = await sql<Sums>`
    SELECT currency, sum(row_count) AS row_count, sum(gross_minor) AS gross, sum(net_minor) AS net
    FROM daily_totals t
    WHERE ${isInScope(scope, 't')} AND ${isInPeriod(days)}
      AND t.outlet_id IN ${outletsIn(db, scope).where(matches).select('outlets.id')}
    GROUP BY currency ORDER BY currency`.execute(db);
  return rows.map(toCurrencyTotal);
}

type OutletRow = InferResult<ReturnType<typeof outletRows>>[number];

export const toOutletSummary = ({ sums, ...outlet }: OutletRow): OutletSummary => ({
  ...outlet,
  totals: sums.map(toCurrencyTotal),
});
