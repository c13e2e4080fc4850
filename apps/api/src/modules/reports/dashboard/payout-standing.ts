import type { PayoutStanding } from '@tajir/contracts';
import { toDecimal, type Day } from '@tajir/domain';
import type { Db } from '../../../platform/database/database';
import { isInScope, type DataScope } from '../../merchants';
import { settledNotPaidOut } from '../payouts/settled-lines';

/** A scope of outlets has only their own payouts, and never those of the merchant as a whole. */
const lastPayouts = (db: Db, scope: DataScope) =>
  db
    .selectFrom('payouts')
    .distinctOn('currency')
    .select(['id', 'currency', 'payout_date', 'amount_minor'])
    .where(isInScope(scope, 'payouts'))
    .orderBy('currency')
    .orderBy('payout_date', 'desc')
    .orderBy('id', 'desc')
    .execute();

export async function readPayoutStanding(db: Db, scope: DataScope, today: Day) {
  const payouts = await lastPayouts(db, scope);
  const owed = await settledNotPaidOut(db, scope, today);

  function inCurrency(currency: string): PayoutStanding {
    const last = payouts.find((payout) => payout.currency === currency);
    return {
      lastPayout: last
        ? {
            id: last.id,
            date: last.payout_date,
            amount: toDecimal(BigInt(last.amount_minor), currency),
          }
        : null,
      notPaidOut: owed.find((sum) => sum.currency === currency)?.amount ?? toDecimal(0n, currency),
    };
  }

  return { owed, inCurrency };
}
