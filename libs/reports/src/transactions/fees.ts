import type { Transaction } from '@tajir/contracts';

const isZero = (decimal: string) => !/[1-9]/.test(decimal);

/** A fee is positive when charged, so it counts against the amount with the opposite sign. */
export function asDeduction(fee: string): string {
  if (isZero(fee)) return fee;
  return fee.startsWith('-') ? fee.slice(1) : `-${fee}`;
}

/** Those fees beside the MDR that this transaction bore. */
export function otherFeesOf(transaction: Transaction) {
  return (['dccFee', 'acquirerFee'] as const).filter((key) => !isZero(transaction[key]));
}
