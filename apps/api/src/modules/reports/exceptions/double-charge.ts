import { EXCEPTION_RULES } from '@tajir/contracts';
import { addDays } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays } from '../../../platform/database/conditions';
import { isInScope } from '../../merchants';
import { dayOfSale, findingColumns, valuesOfSale, type Inspection, type Rule } from './findings';

const { doubleChargeMinutes, matchDays } = EXCEPTION_RULES;

/** From the day before, where the first of a pair that straddles midnight lies. */
const salesWithTheOneBefore = ({ scope, days, timeZone }: Inspection) => sql`(
  SELECT merchant_id, id, reference, outlet_id, terminal_id, occurred_at, currency, amount_minor,
    card_number, card_type, rrn, batch_number,
    lag(id) OVER alike AS first_id, lag(occurred_at) OVER alike AS first_at, lag(rrn) OVER alike AS first_rrn
  FROM transactions sale
  WHERE ${isInScope(scope, 'sale')}
    AND ${isOnDays('sale.occurred_at', { ...days, from: addDays(days.from, -1) }, timeZone)}
    AND type = 'sale' AND amount_minor > 0 AND card_number IS NOT NULL AND terminal_id IS NOT NULL
  WINDOW alike AS (
    PARTITION BY amount_minor, terminal_id, card_number, currency, merchant_id
    ORDER BY occurred_at, reference COLLATE "C"
  )
)`;

const repeatedSales = (inspection: Inspection) => sql`(
  SELECT *, row_number() OVER (
    PARTITION BY merchant_id, card_number, currency, amount_minor, ${dayOfSale(inspection)}
    ORDER BY occurred_at DESC, reference COLLATE "C" DESC
  ) AS place_from_last
  FROM ${salesWithTheOneBefore(inspection)} sale
  WHERE occurred_at - first_at <= ${sql.lit(doubleChargeMinutes)} * interval '1 minute'
    AND ${isOnDays('sale.occurred_at', inspection.days, inspection.timeZone)}
)`;

const timesGivenBack = sql`(
  SELECT count(*) FROM transactions back
  WHERE back.merchant_id = sale.merchant_id AND back.type IN ('refund', 'chargeback')
    AND back.currency = sale.currency AND back.amount_minor = -sale.amount_minor
    AND (back.card_number = sale.card_number OR back.rrn IN (sale.rrn, sale.first_rrn))
    AND back.occurred_at BETWEEN sale.first_at AND sale.occurred_at + ${sql.lit(matchDays)} * interval '1 day'
)`;

/** A card charged the same again at one terminal within minutes. Each refund clears one repeat. */
export const doubleCharge: Rule = (inspection) => {
  const columns = findingColumns('double_charge', {
    ...valuesOfSale(inspection),
    amount_minor: sql`sale.amount_minor`,
    batch_number: sql`sale.batch_number`,
    first_id: sql`sale.first_id`,
    first_at: sql`sale.first_at`,
  });
  return sql`
    SELECT ${columns} FROM ${repeatedSales(inspection)} sale
    WHERE place_from_last > ${timesGivenBack}`;
};
