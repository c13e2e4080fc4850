import { EXCEPTION_RULES } from '@tajir/contracts';
import { sql } from 'kysely';
import { isInScope } from '../../merchants';
import { isNotPaidOut } from '../payouts/payout-rule';
import { SETTLED_LINES } from '../payouts/settled-lines';
import { findingColumns, overdueDays, type Rule } from './findings';

const COLUMNS = findingColumns('not_paid_out', {
  identity: sql`concat_ws(' ', currency, batch_number)`,
  merchant_id: sql`merchant_id`,
  // A batch that spans outlets belongs to none of them, and so is closed to their staff.
  outlet_id: sql`CASE WHEN count(outlet_id) = count(*) AND min(outlet_id) = max(outlet_id) THEN min(outlet_id) END`,
  day: sql`settlement_date`,
  currency: sql`currency`,
  amount_minor: sql`sum(net_minor)`,
  batch_number: sql`batch_number`,
  line_count: sql`sum(row_count)`,
});

/** A day's batch that no payout covers. Where the bank delivers no payouts at all, none is missed. */
export const notPaidOut: Rule = (inspection) => {
  const { from, to } = overdueDays(inspection, EXCEPTION_RULES.payoutBusinessDays);
  return sql`
    SELECT ${COLUMNS} FROM ${SETTLED_LINES} line
    WHERE ${isInScope({ ...inspection.scope, outlets: null }, 'line')}
      AND settlement_date BETWEEN ${from} AND ${to}
      AND EXISTS (SELECT FROM payouts WHERE payouts.merchant_id = line.merchant_id)
      AND ${isNotPaidOut('line')}
    GROUP BY merchant_id, settlement_date, batch_number, currency
    HAVING sum(net_minor) > 0`;
};
