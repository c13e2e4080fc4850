import type { Payout } from '@tajir/contracts';
import { toDecimal } from '@tajir/domain';
import { sql, type InferResult } from 'kysely';
import type { Db } from '../../../platform/database/database';
import { MOVEMENT_SUMS, netOf, toMovement, type MovementSums } from './movement';
import { belongsToPayout } from './payout-rule';
import { SETTLED_LINES } from './settled-lines';

const OWN_LINES = sql`${SETTLED_LINES} line WHERE ${belongsToPayout('line', 't')}`;

/** For `payouts as t`. */
export const PAYOUT_STATUS = sql`CASE
  WHEN t.amount_minor = (SELECT coalesce(sum(net_minor), 0) FROM ${OWN_LINES}) THEN 'reconciled'
  ELSE 'unreconciled'
END`;

/** One subquery rather than a join, so that it runs only for the payouts that make the page. */
const SUMS = sql<MovementSums>`(SELECT to_json(sums) FROM (SELECT ${MOVEMENT_SUMS} FROM ${OWN_LINES}) sums)`;

export const payoutRows = (db: Db) =>
  db
    .selectFrom('payouts as t')
    .innerJoin('merchants', 'merchants.id', 't.merchant_id')
    .leftJoin('outlets', 'outlets.id', 't.outlet_id')
    .selectAll('t')
    .select([
      'merchants.code as merchant_code',
      'merchants.name as merchant_name',
      'outlets.code as outlet_code',
      'outlets.name as outlet_name',
      SUMS.as('sums'),
    ]);

export function toPayout(row: InferResult<ReturnType<typeof payoutRows>>[number]): Payout {
  const { currency, sums } = row;
  const amount = BigInt(row.amount_minor);
  const expected = netOf(sums) + BigInt(sums.adjustments);

  return {
    id: row.id,
    merchantId: row.merchant_code,
    merchantName: row.merchant_name,
    outletId: row.outlet_code,
    outletName: row.outlet_name,
    payoutDate: row.payout_date,
    batchNumber: row.batch_number,
    amount: toDecimal(amount, currency),
    currency,
    accountNumber: row.account_number,
    bankName: row.bank_name,
    description: row.description,
    reference: row.reference,
    ...toMovement(sums, currency),
    expectedAmount: toDecimal(expected, currency),
    difference: toDecimal(amount - expected, currency),
    status: amount === expected ? 'reconciled' : 'unreconciled',
  };
}
