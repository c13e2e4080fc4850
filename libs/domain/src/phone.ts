import {
  getCountries,
  getCountryCallingCode,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min';
import { toLatinDigits } from './digits';

const MIN_DIGITS = 6;
const MAX_DIGITS = 15;

/** Without the spaces, dashes and brackets that people type, or the marks that pasting brings. */
const compact = (typed: string) => toLatinDigits(typed).replace(/[\s\p{Cf}().-]/gu, '');

/** The rule that needs no knowledge of any country: 6 to 15 digits. */
export function looksLikePhone(typed: string): boolean {
  return new RegExp(`^(\\+|00)?\\d{${MIN_DIGITS},${MAX_DIGITS}}$`).test(compact(typed));
}

/**
 * The number in E.164, if it has a length that its country uses. One without a country code takes
 * `defaultPrefix` (`+964`), and a trunk 0 is dropped for any country.
 */
export function normalizePhone(typed: string, defaultPrefix: string): string | undefined {
  if (!looksLikePhone(typed)) return undefined;
  const phone = parsePhoneNumberFromString(compact(typed).replace(/^00/, '+'), {
    defaultCallingCode: defaultPrefix.replace('+', ''),
  });
  return phone?.isPossible() ? phone.number : undefined;
}

/** Call centres often have a short code, which has no international form. */
export function normalizeSupportPhone(typed: string, defaultPrefix: string): string | undefined {
  return /^\d{3,5}$/.test(compact(typed)) ? compact(typed) : normalizePhone(typed, defaultPrefix);
}

/** Whether some country has this code, written as `+964`. */
export function isPhonePrefix(prefix: string): boolean {
  return getCountries().some((country) => `+${getCountryCallingCode(country)}` === prefix);
}

/**
 * Like `normalizePhone`, for a cell that a spreadsheet may have stripped of its leading zero or
 * plus. Bare digits must fit their country's numbering, and not only its lengths.
 */
export function restorePhone(cell: string, defaultPrefix: string): string | undefined {
  const digits = compact(cell);
  if (!/^[1-9]\d*$/.test(digits)) return normalizePhone(cell, defaultPrefix);

  const isReal = (phone?: string) => phone && parsePhoneNumberFromString(phone)?.isValid();
  const local = normalizePhone(digits, defaultPrefix);
  if (isReal(local)) return local;
  // With +1 or +7 in front, a local number with a digit too many would pass for a foreign one.
  const foreign = /^[17]/.test(digits) ? undefined : normalizePhone(`+${digits}`, defaultPrefix);
  return isReal(foreign) ? foreign : undefined;
}

/** A number in E.164, as its country's code (`+964`) and the rest. */
export function splitPhone(phone: string): { code: string; number: string } | undefined {
  const parsed = parsePhoneNumberFromString(phone);
  return parsed && { code: `+${parsed.countryCallingCode}`, number: parsed.nationalNumber };
}
