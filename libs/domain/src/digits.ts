const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Rewrites Arabic-Indic and Persian digits as 0–9, which neither `Number` nor NFKC does. */
export function toLatinDigits(text: string): string {
  // Both ranges start at a multiple of 16, so the low four bits are the digit.
  return text.replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) & 0xf));
}

const ARABIC_INDIC_DIGITS = '٠١٢٣٤٥٦٧٨٩';

/** `1,250.5%` as `١٬٢٥٠٫٥٪`. A comma or point that is not inside a number is left alone. */
export function toArabicIndic(text: string): string {
  return text
    .replace(/(\d),(?=\d)/g, '$1٬')
    .replace(/(\d)\.(?=\d)/g, '$1٫')
    .replace(/(\d)%/g, '$1٪')
    .replace(/\d/g, (digit) => ARABIC_INDIC_DIGITS.charAt(Number(digit)));
}
