import { WORKLIST_RULES, type FallenVolume } from '@tajir/contracts';
import { addDays, toDecimal } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';
import { listingOf, type Listing } from '../../platform/database/listing';
import { visibleMerchants } from '../merchants';
import { newestTradingDay, type Desk } from './section';

const { volumeDays, fallPercent, leastSales } = WORKLIST_RULES;

const FALL_PERCENT = sql<number>`div(100 * (earlier - later), nullif(earlier, 0))`;

export async function fallenVolumes(desk: Desk): Promise<Listing<FallenVolume>> {
  // The newest day may be only partly in.
  const to = addDays(await newestTradingDay(desk), -1);
  const from = addDays(to, 1 - volumeDays);

  const sumOf = (column: string, side: '<' | '>=') => sql<string>`coalesce(
    sum(${sql.ref(column)}) FILTER (WHERE t.transaction_date ${sql.raw(side)} ${from}), 0
  )`;

  const salesByCurrency = (db: Db) =>
    visibleMerchants(db, desk.caller)
      .innerJoin('daily_totals as t', 't.merchant_id', 'merchants.id')
      .select([
        sql<string>`merchants.id || '-' || t.currency`.as('id'),
        'merchants.code as merchantId',
        'merchants.name as merchantName',
        't.currency',
        sumOf('t.gross_minor', '<').as('earlier'),
        sumOf('t.gross_minor', '>=').as('later'),
      ])
      .where('merchants.blocked_at', 'is', null)
      .where('t.type', '=', 'sale')
      .where('t.transaction_date', '>=', addDays(from, -volumeDays))
      .where('t.transaction_date', '<=', to)
      .groupBy(['merchants.id', 't.currency'])
      .having(sql<boolean>`${sumOf('t.row_count', '<')} >= ${leastSales}`);

  return listingOf({
    rows: (db) =>
      db
        .selectFrom(salesByCurrency(db).as('sales'))
        .selectAll()
        .select(sql<number>`${FALL_PERCENT}::integer`.as('fallPercent'))
        .where(FALL_PERCENT, '>=', fallPercent),
    order: { sort: '-fallPercent', value: FALL_PERCENT, id: sql.ref('sales.id') },
    toRecord: ({ earlier, later, ...row }) => ({
      ...row,
      from,
      to,
      sales: toDecimal(BigInt(later), row.currency),
      previousSales: toDecimal(BigInt(earlier), row.currency),
    }),
  });
}
