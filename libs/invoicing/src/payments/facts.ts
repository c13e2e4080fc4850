import type { DetailItem } from '@tajir/ui-kit';

/** Leaves out the facts that have no value. */
export const knownFacts = (facts: readonly DetailItem[]) =>
  facts.filter(({ value }) => Boolean(value));

/** For a wire amount, whose zero has as many decimals as its currency. */
export const isAboveZero = (amount: string) => /[1-9]/.test(amount) && !amount.startsWith('-');
