import type { Transaction } from '@tajir/contracts';

const isZero = (decimal: string) => !/[1-9]/.test(decimal);

/** Those fees beside the MDR that this transaction bore. */
export function otherFeesOf(transaction: Transaction) {
  return (['dccFee', 'acquirerFee'] as const).filter((key) => !isZero(transaction[key]));
}
