import { NO_PAYOUT, type FieldFilter } from '@tajir/contracts';
import { addDays } from '@tajir/domain';
import { sql } from 'kysely';
import { allOf, anyOf, type Condition } from '../../../platform/database/conditions';
import { isSerialId } from '../../../platform/database/ids';
import { authorize } from '../../../platform/http/authorize';
import { notFound } from '../../../platform/refusal';
import { isInScope } from '../../merchants';
import type { Asking } from '../serving/served-report';
import { isNotPaidOut, PAYOUT_WINDOW_DAYS, payoutIdOf } from './payout-rule';

/** For lines named `t`. Refuses a payout that the caller may not see. */
export async function isLineOfPayout({ services, caller, scope }: Asking, id: string) {
  if (!isSerialId(id)) throw notFound();
  // Someone who sees every outlet may look at one outlet's share of the merchant's payout.
  const reach = caller.outletIds ? scope : { ...scope, outlets: null };
  const payout = await services.db
    .selectFrom('payouts')
    .select(['merchant_id', 'batch_number', 'payout_date'])
    .where(isInScope(reach, 'payouts'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);

  // The first three only narrow the lines by index. The last is the rule.
  const earliest = addDays(payout.payout_date, -PAYOUT_WINDOW_DAYS);
  return allOf([
    sql`t.merchant_id = ${payout.merchant_id}`,
    sql`t.batch_number = ${payout.batch_number}`,
    sql`t.settlement_date BETWEEN ${earliest} AND ${payout.payout_date}`,
    sql`${payoutIdOf('t')} = ${id}`,
  ]);
}

/** A transactions list's `payoutId` filter, for lines named `t`. */
export async function matchesPayout(asking: Asking, filter?: FieldFilter): Promise<Condition> {
  if (!filter) return sql`TRUE`;
  authorize(asking.caller, 'books:read');

  async function isInAny(ids: string[]) {
    const conditions: Condition[] = [];
    for (const id of ids) {
      conditions.push(id === NO_PAYOUT ? isNotPaidOut('t') : await isLineOfPayout(asking, id));
    }
    return anyOf(conditions);
  }
  return allOf([
    ...(filter.eq ? [await isInAny([filter.eq])] : []),
    ...(filter.in ? [await isInAny(filter.in)] : []),
  ]);
}
