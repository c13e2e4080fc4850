import type { TransactionCriteria, TransactionSource, TransactionType } from '@tajir/contracts';
import type { Condition } from '../../../platform/database/conditions';
import type { DataScope } from '../../merchants';
import { checkCodes } from '../cards/check-codes';
import { matchesPayout } from '../payouts/payout-filter';
import type { Asking } from '../serving/served-report';

/** A list call's `?type=`, which names either a type or a source. */
export type TransactionKind = TransactionType | TransactionSource;

/** Which transactions a call is about, with every code in it checked against the caller. */
export interface Selection {
  scope: DataScope;
  criteria: TransactionCriteria;
  timeZone: string;
  kind?: TransactionKind;
  /** What the `payoutId` filter asks of a row. */
  payout: Condition;
}

export async function selectTransactions(
  asking: Asking,
  criteria: TransactionCriteria,
): Promise<Selection> {
  await checkCodes(asking, 'transactions', criteria);
  const payout = await matchesPayout(asking, criteria.filters?.payoutId);
  return { scope: asking.scope, criteria, payout, timeZone: asking.caller.institution.timeZone };
}
