import { decimalsOf, isWholeUnitCurrency } from './currency';
import { toLatinDigits } from './digits';

/** Fifteen digits of minor units: the most that a spreadsheet cell holds exactly. */
export const MAX_AMOUNT_MINOR = 999_999_999_999_999n;

export type AmountFault = 'notANumber' | 'tooManyDecimals' | 'tooLarge';
export type ParsedAmount = { ok: true; minor: bigint } | { ok: false; fault: AmountFault };

const DECIMAL = /^(-?)(\d+)(?:\.(\d+))?$/;
const GROUPED_DECIMAL = /^-?\d{1,3}(,\d{3})+(\.\d+)?$/;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** Reads a plain decimal in major units, such as `-12750.5`. It never rounds. */
export function parseAmount(decimal: string, currency: string): ParsedAmount {
  const match = DECIMAL.exec(decimal);
  if (!match) return { ok: false, fault: 'notANumber' };

  const [, sign, whole = '', fraction = ''] = match;
  const decimals = decimalsOf(currency);
  if (/[1-9]/.test(fraction.slice(decimals))) return { ok: false, fault: 'tooManyDecimals' };

  const size = BigInt(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  if (size > MAX_AMOUNT_MINOR) return { ok: false, fault: 'tooLarge' };
  return { ok: true, minor: sign ? -size : size };
}

/** Turns an amount as a person types it (`25,000`, `١٢٫٥`) into a plain decimal, if it is one. */
export function readTypedDecimal(typed: string): string | undefined {
  const text = toLatinDigits(typed)
    .trim()
    .replaceAll('٫', '.')
    .replace(/[٬،]/g, ',')
    .replace('−', '-');
  if (GROUPED_DECIMAL.test(text)) return text.replaceAll(',', '');
  return isDecimal(text) ? text : undefined;
}

/** The wire form of an amount: major units with all the currency's decimals. */
export function toDecimal(minor: bigint, currency: string): string {
  return digitsToDecimal(minor.toString(), currency);
}

/** The same for minor units that are written out, as the database gives them. */
export function digitsToDecimal(minor: string, currency: string): string {
  const decimals = decimalsOf(currency);
  if (decimals === 0) return minor;
  const sign = minor.startsWith('-') ? '-' : '';
  const digits = minor.slice(sign.length).padStart(decimals + 1, '0');
  return `${sign}${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

export const groupThousands = (whole: string) => whole.replace(/\B(?=(\d{3})+$)/g, ',');

/** A wire amount with the opposite sign, as when a fee is shown as a deduction. */
export function negated(decimal: string): string {
  if (!/[1-9]/.test(decimal)) return decimal;
  return decimal.startsWith('-') ? decimal.slice(1) : `-${decimal}`;
}

/** A wire amount for people to read: `12,622.500`, but `12,750` where a dinar amount has no fils. */
export function formatAmount(decimal: string, currency: string): string {
  const match = DECIMAL.exec(decimal);
  if (!match) throw new RangeError(`Not a decimal: ${decimal}`);

  const [, sign = '', whole = '', fraction = ''] = match;
  const grouped = sign + groupThousands(whole);
  const decimals = fraction.padEnd(decimalsOf(currency), '0');
  const isWhole = !/[1-9]/.test(decimals);
  return decimals === '' || (isWhole && isWholeUnitCurrency(currency))
    ? grouped
    : `${grouped}.${decimals}`;
}
