import { isCurrency, isWholeUnitCurrency, parseAmount, toDecimal } from '@tajir/domain';
import { createHash, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import { GatewayFailure, type Money } from './gateway';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.eE+-]*)/g;

/** Parses JSON with every number left as the text it was written in, so that none is a float. */
export function parseJsonExactly(json: string): unknown {
  const quoted = json.replace(STRING_OR_NUMBER, (token, number) => (number ? `"${token}"` : token));
  try {
    return JSON.parse(quoted);
  } catch {
    return undefined;
  }
}

/** A detail that a gateway may leave out, or give in a shape of its own, at no cost to the rest. */
export const Detail = v.fallback(v.nullable(v.pipe(v.string(), v.regex(/^[ -~]{1,64}$/))), null);

/** In major units. Dinars and pounds go without decimals, which a gateway may not accept. */
export function writeAmount({ minor, currency }: Money): string {
  const decimal = toDecimal(minor, currency);
  return isWholeUnitCurrency(currency) ? decimal.replace(/\.0+$/, '') : decimal;
}

export function readMoney(decimal: string, currency: string): Money {
  const amount = isCurrency(currency) ? parseAmount(decimal, currency) : undefined;
  if (!amount?.ok) throw new GatewayFailure('The gateway named an amount that cannot be read');
  return { minor: amount.minor, currency };
}

/** Fits a text into a field, without splitting a character. */
export function cutTo(maxLength: number, text: string): string {
  return text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, '');
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

/** Compares in constant time, whatever the two lengths. */
export function isSameSecret(given: unknown, expected: string): boolean {
  return typeof given === 'string' && timingSafeEqual(digestOf(given), digestOf(expected));
}
