import {
  decimalsOf,
  formatAmount,
  MAX_CHARGE,
  type ChargeFault,
  type RateFault,
} from '@tajir/domain';
import type { FieldIssue } from './validation';

/** Words what is wrong with an amount or a rate, the same way in a form as in a refusal. */
export function amountIssue(
  path: string,
  fault: ChargeFault | RateFault,
  currency: string,
): FieldIssue {
  switch (fault) {
    case 'notANumber':
      return { path, fault: 'notAnAmount', expected: '' };
    case 'tooManyDecimals':
      return { path, fault, expected: String(decimalsOf(currency)) };
    case 'tooLarge':
      return {
        path,
        fault: 'maximumAmount',
        expected: `${formatAmount(MAX_CHARGE, currency)} ${currency}`,
      };
    case 'overHundredPercent':
      return { path, fault: 'maximumPercentage', expected: '' };
    case 'notWholeUnits':
    case 'notPositive':
    case 'negative':
      return { path, fault, expected: currency };
  }
}
