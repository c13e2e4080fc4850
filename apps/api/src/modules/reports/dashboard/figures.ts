import type { DateBasis, Figures, TransactionType } from '@tajir/contracts';
import { toDecimal, type Day, type DayRange, type PeriodStep } from '@tajir/domain';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';

/** The roll-ups of one currency and type of transaction, added up. */
export interface Sum {
  currency: string;
  type: TransactionType;
  row_count: string;
  gross: string;
  net: string;
}

export interface DatedSum extends Sum {
  /** The first day with any rows in that day or month. */
  day: Day;
}

export interface OutletSum extends Sum {
  outlet_code: string | null;
  outlet_name: string | null;
}

export interface RollUps {
  scope: DataScope;
  dateBasis: DateBasis;
}

export const dayOfRollUp = (dateBasis: DateBasis) => sql.ref<Day>(`t.${dateBasis}_date`);

const SUMS = sql`t.currency, t.type,
  sum(t.row_count) AS row_count, sum(t.gross_minor) AS gross, sum(t.net_minor) AS net`;

const isWithin = ({ scope, dateBasis }: RollUps, { from, to }: DayRange) =>
  sql`${isInScope(scope, 't')} AND ${dayOfRollUp(dateBasis)} BETWEEN ${from} AND ${to}`;

export async function sumsByStep(db: Db, rollUps: RollUps, period: DayRange, step: PeriodStep) {
  const day = dayOfRollUp(rollUps.dateBasis);
  const { rows } = await sql<DatedSum>`
    SELECT min(${day}) AS day, ${SUMS}
    FROM daily_totals t WHERE ${isWithin(rollUps, period)}
    GROUP BY date_trunc(${sql.lit(step)}, ${day}::timestamp), t.currency, t.type`.execute(db);
  return rows;
}

export async function sumsByOutlet(db: Db, rollUps: RollUps, period: DayRange) {
  const { rows } = await sql<OutletSum>`
    SELECT outlets.code AS outlet_code, outlets.name AS outlet_name, sums.*
    FROM (
      SELECT t.outlet_id, ${SUMS} FROM daily_totals t WHERE ${isWithin(rollUps, period)}
      GROUP BY t.outlet_id, t.currency, t.type
    ) sums
    LEFT JOIN outlets ON outlets.id = sums.outlet_id
    ORDER BY outlets.code`.execute(db);
  return rows;
}

const total = (sums: Sum[], field: 'row_count' | 'gross' | 'net') =>
  sums.reduce((running, sum) => running + BigInt(sum[field]), 0n);

export function grossOf(sums: Sum[], ...types: TransactionType[]): bigint {
  const chosen = sums.filter(({ type }) => types.includes(type));
  return total(chosen, 'gross');
}

/** `sums` must all be in that currency. With none, every figure is zero. */
export function figuresOf(sums: Sum[], currency: string): Figures {
  const [gross, net] = [total(sums, 'gross'), total(sums, 'net')];
  return {
    rows: Number(total(sums, 'row_count')),
    sales: toDecimal(grossOf(sums, 'sale'), currency),
    refunds: toDecimal(grossOf(sums, 'refund'), currency),
    chargebacks: toDecimal(grossOf(sums, 'chargeback', 'chargeback_reversal'), currency),
    gross: toDecimal(gross, currency),
    fee: toDecimal(gross - net, currency),
    net: toDecimal(net, currency),
  };
}
