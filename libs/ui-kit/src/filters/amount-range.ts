import { parseAmount, readTypedDecimal, type AmountFault } from '@tajir/domain';

/** Plain decimals in major units. Both ends are inclusive, and either may be open. */
export interface AmountRange {
  min?: string;
  max?: string;
}

export type AmountRangeFaults = Partial<Record<keyof AmountRange, AmountFault | 'reversed'>>;

/** A filter spans currencies, so its ends are read in one that has the most decimals. */
const FINEST_CURRENCY = 'IQD';

/** Reads the two ends as people type them: `25,000`, `١٢٫٥`, or nothing. */
export function readAmountRange(typed: AmountRange) {
  const range: AmountRange = {};
  const faults: AmountRangeFaults = {};
  const minors: { min?: bigint; max?: bigint } = {};

  for (const end of ['min', 'max'] as const) {
    const text = typed[end]?.trim();
    if (!text) continue;
    const decimal = readTypedDecimal(text) ?? text;
    const amount = parseAmount(decimal, FINEST_CURRENCY);
    if (amount.ok) {
      range[end] = decimal;
      minors[end] = amount.minor;
    } else {
      faults[end] = amount.fault;
    }
  }

  const { min, max } = minors;
  if (min !== undefined && max !== undefined && min > max) faults.max = 'reversed';
  return { range, faults, isValid: Object.keys(faults).length === 0 };
}
