import { chargeableUnit, WHOLE_UNIT_CURRENCIES } from '@tajir/domain';
import { sql } from 'kysely';
import { isOnDays } from '../../../platform/database/conditions';
import { contractPercentageOf, isInScope } from '../../merchants';
import { dayOfSale, findingColumns, valuesOfSale, type Rule } from './findings';

/** Processors round a fee up, down or to a whole dinar, so less than one dinar or cent is no fault. */
const TOLERANCE_MINOR = sql`CASE sale.currency ${sql.join(
  [...WHOLE_UNIT_CURRENCIES].map(
    (currency) => sql`WHEN ${sql.lit(currency)} THEN ${sql.lit(chargeableUnit(currency))}`,
  ),
  sql` `,
)} ELSE 1 END`;

/** In `numeric`, where a product is exact. */
const EXACT_FEE = sql`(sale.amount_minor * agreed.percentage * 0.01)`;

/** Sales whose MDR is not what the contract rate of their day and card type comes to. */
export const wrongFee: Rule = (inspection) => {
  const percentage = contractPercentageOf({
    merchantId: sql`sale.merchant_id`,
    cardType: sql`sale.card_type`,
    day: dayOfSale(inspection),
  });
  const columns = findingColumns('wrong_fee', {
    ...valuesOfSale(inspection),
    amount_minor: sql`abs(sale.mdr_minor - round(${EXACT_FEE}))`,
    batch_number: sql`sale.batch_number`,
    charged_fee_minor: sql`sale.mdr_minor`,
    contract_fee_minor: sql`round(${EXACT_FEE})`,
    percentage: sql`trim_scale(agreed.percentage)`,
  });

  return sql`
    SELECT ${columns} FROM transactions sale, LATERAL ${percentage} agreed
    WHERE ${isInScope(inspection.scope, 'sale')}
      AND ${isOnDays('sale.occurred_at', inspection.days, inspection.timeZone)}
      AND sale.type = 'sale' AND abs(sale.mdr_minor - ${EXACT_FEE}) >= ${TOLERANCE_MINOR}`;
};
