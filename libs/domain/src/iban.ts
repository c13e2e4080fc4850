import { toLatinDigits } from './digits';

/** Iraq's and its neighbours'. Any other country's IBAN is judged by its check digits alone. */
const LENGTHS: Partial<Record<string, number>> = {
  AE: 23,
  IQ: 23,
  JO: 30,
  KW: 30,
  LB: 28,
  SA: 24,
  TR: 26,
};

/** An IBAN as it is typed or pasted, without its spaces. */
export const compactIban = (typed: string) =>
  toLatinDigits(typed)
    .replace(/[\s\p{Cf}-]/gu, '')
    .toUpperCase();

export function isIban(iban: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return false;
  if (iban.length !== (LENGTHS[iban.slice(0, 2)] ?? iban.length)) return false;

  const rotated = iban.slice(4) + iban.slice(0, 4);
  return BigInt(rotated.replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)))) % 97n === 1n;
}

/** In fours, as it is printed. */
export const spacedIban = (iban: string) => iban.replace(/.{4}(?=.)/g, '$& ');

export const maskIban = (iban: string) =>
  iban.slice(0, 4) + '*'.repeat(iban.length - 8) + iban.slice(-4);
