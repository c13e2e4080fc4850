import { exceedsYears, type Day } from './day';
import { readTypedDecimal } from './money';

export const MINIMUM_AGE = 18;

/** Shares are counted in hundredths of a percent, so that sums and comparisons are exact. */
const WHOLE = 10_000;
const MAIN_SHARE = 2_000;

/** Someone born on 29 February comes of age on 1 March. */
export function isOfAge(dateOfBirth: Day, today: Day): boolean {
  return exceedsYears({ from: dateOfBirth, to: today }, MINIMUM_AGE);
}

/** A typed percentage in hundredths, if it is above 0, at most 100 and has at most two decimals. */
export function parseShare(percentage: string): number | undefined {
  const match = /^(\d{1,3})(?:\.(\d{1,2})0*)?$/.exec(readTypedDecimal(percentage) ?? '');
  if (!match) return undefined;

  const [, whole = '', fraction = ''] = match;
  const hundredths = Number(whole + fraction.padEnd(2, '0'));
  return hundredths > 0 && hundredths <= WHOLE ? hundredths : undefined;
}

export function exceedsWholeCompany(percentages: readonly string[]): boolean {
  return percentages.reduce((sum, percentage) => sum + (parseShare(percentage) ?? 0), 0) > WHOLE;
}

/** Above 20%: such a shareholder must show an ID. */
export function isMainShare(percentage: string): boolean {
  return (parseShare(percentage) ?? 0) > MAIN_SHARE;
}
