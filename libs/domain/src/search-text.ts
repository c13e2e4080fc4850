import { toLatinDigits } from './digits';

/** Letters that Arabic and Kurdish keyboards write in several ways, and the form each is found by. */
const VARIANTS: Record<string, string> = {
  ا: 'ٱ',
  ي: 'ىیێےۍ',
  ك: 'کڪ',
  ه: 'ةەھہ',
  و: 'ۆۇ',
  ر: 'ڕ',
  ل: 'ڵ',
};

export const PLAIN_LETTER = new Map(
  Object.entries(VARIANTS).flatMap(([plain, variants]) =>
    Array.from(variants, (variant) => [variant, plain] as const),
  ),
);

/** Diacritics (hamza too, once decomposed), invisible direction marks, and the tatweel. */
const IGNORED = /[\p{M}\p{Cf}\u0640]/gu;

/** The form in which text is compared: without case, diacritics or variant letters. */
export function foldForSearch(text: string): string {
  const bare = toLatinDigits(text).normalize('NFKD').replace(IGNORED, '').toLowerCase();
  return Array.from(bare, (letter) => PLAIN_LETTER.get(letter) ?? letter)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
