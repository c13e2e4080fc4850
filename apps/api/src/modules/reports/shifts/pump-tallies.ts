import type { FuelTotal } from '@tajir/contracts';
import { toDecimal, toQuantity } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { IS_FUEL } from '../fuel/fuel-rows';
import { keyOf, type Period } from './day-parts';

/** What one pump sold of one fuel in one currency, in a shift or outside them all. */
export interface PumpTally {
  part: string;
  station_code: string | null;
  station_name: string | null;
  pump_number: string | null;
  fuel_type: string | null;
  currency: string;
  row_count: string;
  millilitres: string;
  amount_minor: string;
  fee_minor: string;
}

/** By station and pump, with pump 2 before pump 10. */
export async function pumpTallies(db: Db, scope: DataScope, periods: Period[]) {
  const periodRows = periods.map(
    (period) =>
      sql`(${keyOf(period)}::text, ${period.from}::timestamptz, ${period.until}::timestamptz)`,
  );
  const { rows } = await sql<PumpTally>`
    SELECT period.part, t.station_code, max(t.station_name) AS station_name,
      t.pump_number, t.fuel_type, t.currency, count(*) AS row_count,
      coalesce(sum(t.millilitres), 0) AS millilitres,
      sum(t.amount_minor) AS amount_minor, sum(t.acquirer_fee_minor) AS fee_minor
    FROM (VALUES ${sql.join(periodRows)}) AS period (part, starts_at, ends_at)
    JOIN authorizations t ON t.occurred_at >= period.starts_at AND t.occurred_at < period.ends_at
    WHERE ${isInScope(scope, 't')} AND ${IS_FUEL} AND t.status = 'approved'
    GROUP BY period.part, t.station_code, t.pump_number, t.fuel_type, t.currency
    ORDER BY length(t.station_code), t.station_code, length(t.pump_number), t.pump_number,
      t.fuel_type, t.currency`.execute(db);
  return rows;
}

/** One total for each currency. */
export function totalsOf(tallies: PumpTally[]): FuelTotal[] {
  const currencies = [...new Set(tallies.map(({ currency }) => currency))].sort();

  return currencies.map((currency) => {
    const sum = (key: 'row_count' | 'millilitres' | 'amount_minor' | 'fee_minor') =>
      tallies
        .filter((tally) => tally.currency === currency)
        .reduce((total, tally) => total + BigInt(tally[key]), 0n);

    return {
      currency,
      rows: Number(sum('row_count')),
      litres: toQuantity(sum('millilitres')),
      gross: toDecimal(sum('amount_minor'), currency),
      fee: toDecimal(sum('fee_minor'), currency),
      net: toDecimal(sum('amount_minor') - sum('fee_minor'), currency),
    };
  });
}
