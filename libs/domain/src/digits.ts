const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Rewrites Arabic-Indic and Persian digits as 0–9, which neither `Number` nor NFKC does. */
export function toLatinDigits(text: string): string {
  // Both ranges start at a multiple of 16, so the low four bits are the digit.
  return text.replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) & 0xf));
}
