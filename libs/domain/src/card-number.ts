import { toLatinDigits } from './digits';

const KEPT_FIRST = 6;
const KEPT_LAST = 4;

/** Thirteen to nineteen digits, perhaps in groups: what a full card number looks like. */
const CARD_LIKE = /\d(?:[ .-]?\d){12,18}/g;

/** Cuts a card number, masked or not, to at most its first six and last four digits. */
export function maskCardNumber(cardNumber: string): string {
  const characters = toLatinDigits(cardNumber)
    .replace(/[x•#]/gi, '*')
    .replace(/[^\d*]/g, '');
  const hidden = characters.length - KEPT_FIRST - KEPT_LAST;
  if (hidden <= 0) return characters;
  return characters.slice(0, KEPT_FIRST) + '*'.repeat(hidden) + characters.slice(-KEPT_LAST);
}

/** Masks whatever could be a card number in free text, before the text is logged or echoed. */
export function maskCardNumbersIn(text: string): string {
  return toLatinDigits(text).replace(CARD_LIKE, maskCardNumber);
}
