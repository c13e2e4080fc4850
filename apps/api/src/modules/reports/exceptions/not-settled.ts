import { EXCEPTION_RULES } from '@tajir/contracts';
import { sql } from 'kysely';
import { isOnDays } from '../../../platform/database/conditions';
import { isInScope } from '../../merchants';
import { authorizationRows } from '../authorizations/authorization-rows';
import { findingColumns, overdueDays, valuesOfSale, type Rule } from './findings';

const { matchDays, settlementBusinessDays } = EXCEPTION_RULES;

/** Written as a difference, so that the index on RRNs is used and not the one on time. */
const isWithinDays = (days: number) =>
  sql`other.occurred_at - sale.occurred_at BETWEEN interval '-1 day' AND ${sql.lit(days)} * interval '1 day'`;

/** Spreadsheets drop an RRN's leading zeros. RRNs recur, so what else both rows say must agree. */
const hasSameRrn = sql`(
  ltrim(other.rrn, '0') = ltrim(sale.rrn, '0')
  AND (other.terminal_id = sale.terminal_id) IS NOT FALSE
  AND (ltrim(other.authorization_code, '0') = ltrim(sale.authorization_code, '0')) IS NOT FALSE
  AND ${isWithinDays(matchDays)}
)`;

/** For files that have no RRNs. */
const hasSameCode = sql`(
  (other.rrn IS NULL OR sale.rrn IS NULL)
  AND other.authorization_code = sale.authorization_code
  AND (other.terminal_id = sale.terminal_id) IS NOT FALSE
  AND other.occurred_at BETWEEN sale.occurred_at - interval '1 day' AND sale.occurred_at + interval '1 day'
)`;

const settledSale = sql`
  SELECT FROM transactions other WHERE other.merchant_id = sale.merchant_id AND other.type = 'sale'`;

/** `IS TRUE` keeps a planner without statistics on the index by time, and off the one by type. */
const settledByCode = sql`
  SELECT FROM transactions other
  WHERE other.merchant_id = sale.merchant_id AND (other.type = 'sale') IS TRUE AND ${hasSameCode}`;

const reversedMinor = sql`(
  SELECT coalesce(-sum(other.amount_minor), 0) FROM authorizations other
  WHERE other.merchant_id = sale.merchant_id AND other.type = 'reversal' AND other.status = 'approved'
    AND other.currency = sale.currency
    AND other.occurred_at >= sale.occurred_at - interval '1 day'
    AND (other.reference = sale.reference OR ${hasSameRrn} OR ${hasSameCode})
)`;

/** Amounts are not compared: a tip, or a conversion, settles for another sum than was approved. */
const outstandingMinor = sql`CASE
  WHEN EXISTS (${settledSale} AND other.reference = sale.reference) THEN 0
  WHEN EXISTS (${settledSale} AND ${hasSameRrn}) THEN 0
  WHEN EXISTS (${settledByCode}) THEN 0
  ELSE sale.amount_minor - ${reversedMinor}
END`;

/** Approved sales, link payments among them, that were neither settled nor reversed in time. */
export const notSettled: Rule = (inspection) => sql`
  SELECT ${findingColumns('not_settled', { ...valuesOfSale(inspection), amount_minor: outstandingMinor })}
  FROM ${authorizationRows} sale
  WHERE ${isInScope(inspection.scope, 'sale')}
    AND ${isOnDays('sale.occurred_at', overdueDays(inspection, settlementBusinessDays), inspection.timeZone)}
    AND sale.type = 'sale' AND sale.status = 'approved' AND ${outstandingMinor} > 0`;
