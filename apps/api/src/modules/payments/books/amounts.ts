import { amountIssue } from '@tajir/contracts';
import {
  formatAmount,
  parseCharge,
  toDecimal,
  type ChargeFault,
  type RateFault,
} from '@tajir/domain';
import { Refusal } from '../../../platform/refusal';

/** A stored amount in its wire form. */
export const wireAmount = (minor: string | bigint, currency: string) =>
  toDecimal(BigInt(minor), currency);

/** A stored amount as people read it: `12,750 IQD`. */
export const spellAmount = (minor: string | bigint, currency: string) =>
  `${formatAmount(wireAmount(minor, currency), currency)} ${currency}`;

/** Says what is wrong with an amount or a rate, on the field that it was typed in. */
export const amountRefusal = (path: string, fault: ChargeFault | RateFault, currency: string) =>
  new Refusal('VALIDATION_FAILED', { issues: [amountIssue(path, fault, currency)] });

/** An amount that a payer can be charged, in minor units. */
export function chargeAt(path: string, decimal: string, currency: string): bigint {
  const parsed = parseCharge(decimal, currency);
  if (!parsed.ok) throw amountRefusal(path, parsed.fault, currency);
  return parsed.minor;
}
