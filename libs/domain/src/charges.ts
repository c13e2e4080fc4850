import { decimalsOf, isWholeUnitCurrency } from './currency';
import { parseAmount, type AmountFault } from './money';

export const RATE_TYPES = ['percentage', 'amount'] as const;
export type RateType = (typeof RATE_TYPES)[number];

/** A discount, tax or surcharge. `value` is a plain decimal: a percentage, or major units. */
export interface Rate {
  type: RateType;
  value: string;
}

export type RateFault = AmountFault | 'negative' | 'overHundredPercent';
export type RateResult = { ok: true; minor: bigint } | { ok: false; fault: RateFault };

export type ChargeFault = AmountFault | 'notPositive' | 'notWholeUnits';
export type ParsedCharge = { ok: true; minor: bigint } | { ok: false; fault: ChargeFault };

/** Ten digits of major units: the most that the gateways take. */
export const MAX_CHARGE = '9999999999';

const PERCENTAGE = /^(\d+)(?:\.(\d+))?$/;

const minorPerMajor = (currency: string) => 10n ** BigInt(decimalsOf(currency));

/** The smallest amount that a payer can be charged, in minor units: a whole dinar, or a cent. */
export function chargeableUnit(currency: string): bigint {
  return isWholeUnitCurrency(currency) ? minorPerMajor(currency) : 1n;
}

export function exceedsMaxCharge(minor: bigint, currency: string): boolean {
  return minor > BigInt(MAX_CHARGE) * minorPerMajor(currency);
}

/** `numerator / denominator` minor units, rounded once, half up, to the chargeable unit. */
function roundToChargeable(numerator: bigint, denominator: bigint, currency: string): bigint {
  const unit = chargeableUnit(currency);
  return ((2n * numerator + denominator * unit) / (2n * denominator * unit)) * unit;
}

/** Reads an amount that a payer can be charged as it stands. */
export function parseCharge(decimal: string, currency: string): ParsedCharge {
  const parsed = parseAmount(decimal, currency);
  if (!parsed.ok) return parsed;
  if (parsed.minor <= 0n) return { ok: false, fault: 'notPositive' };
  if (parsed.minor % chargeableUnit(currency) !== 0n) return { ok: false, fault: 'notWholeUnits' };
  return exceedsMaxCharge(parsed.minor, currency) ? { ok: false, fault: 'tooLarge' } : parsed;
}

function percentageOf(baseMinor: bigint, percentage: string, currency: string): RateResult {
  const match = PERCENTAGE.exec(percentage);
  if (!match) return { ok: false, fault: 'notANumber' };

  const [, whole = '', fraction = ''] = match;
  const share = BigInt(whole + fraction);
  const hundred = 100n * 10n ** BigInt(fraction.length);
  if (share > hundred) return { ok: false, fault: 'overHundredPercent' };
  return { ok: true, minor: roundToChargeable(baseMinor * share, hundred, currency) };
}

/** What a rate comes to on an amount, rounded to the chargeable unit. */
export function applyRate({ type, value }: Rate, baseMinor: bigint, currency: string): RateResult {
  if (value.startsWith('-')) return { ok: false, fault: 'negative' };
  if (type === 'percentage') return percentageOf(baseMinor, value, currency);

  const parsed = parseAmount(value, currency);
  return parsed.ok ? { ok: true, minor: roundToChargeable(parsed.minor, 1n, currency) } : parsed;
}

export const sumOf = (amounts: readonly bigint[]) => amounts.reduce((sum, each) => sum + each, 0n);

/** Splits a chargeable amount by weight, into chargeable shares that add up to exactly the whole. */
export function allocate(minor: bigint, weights: readonly bigint[], currency: string): bigint[] {
  const whole = sumOf(weights);
  let [weightSoFar, givenSoFar] = [0n, 0n];

  // Rounding the running total, and not each share, leaves no remainder.
  return weights.map((weight) => {
    weightSoFar += weight;
    const share = roundToChargeable(minor * weightSoFar, whole, currency) - givenSoFar;
    givenSoFar += share;
    return share;
  });
}
