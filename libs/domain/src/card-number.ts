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

/** The card schemes' ranges. A timestamp, which starts with 20, is in none of them. */
const SCHEME = String.raw`(?:2[2-7]|[3-6]\d)`;
const UNBROKEN_CARD = new RegExp(String.raw`(?<!\d)${SCHEME}\d{13,17}(?!\d)`, 'g');
/** In the groups that cards are printed in. Nothing else is written so, whole or not. */
const GROUPED_CARD = new RegExp(
  String.raw`(?<![\d+])${SCHEME}\d\d(?:(?:[\s.-]+\d{4}){2}[\s.-]+\d{1,4}|[\s.-]+\d{6}[\s.-]+\d{3,5})(?!\d)`,
  'g',
);
/** The digits of an IBAN can pass for a card's, so it is matched first, and then kept. */
const IBAN_OR_CARD = new RegExp(
  String.raw`(\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b)|${UNBROKEN_CARD.source}|${GROUPED_CARD.source}`,
  'g',
);
const UNFINISHED_CARD = new RegExp(String.raw`(?<![\d+])(${SCHEME}\d{10})\d{1,3}$`);

function passesLuhnCheck(digits: string): boolean {
  const sum = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)))
    .reduce((total, value) => total + value, 0);
  return sum % 10 === 0;
}

/** For text in which other long numbers are usual and must stay, such as a feed's references. */
export function maskValidCardNumbers(text: string): string {
  return text.replace(UNBROKEN_CARD, (run) => (passesLuhnCheck(run) ? maskCardNumber(run) : run));
}

/** For words that are stored. It cuts only what passes the check digit, lest it spoil a note. */
export function withoutCardNumbers(words: string): string {
  const plain = toLatinDigits(words);
  const cut = plain.replace(IBAN_OR_CARD, (run, iban) =>
    !iban && passesLuhnCheck(run.replace(/\D/g, '')) ? maskCardNumber(run) : run,
  );
  return cut === plain ? words : cut;
}

/** For what is typed into a search. Phones, references and text with no card stay as they are. */
export function cutTypedCardNumbers(typed: string): string {
  const plain = toLatinDigits(typed).replace(/\p{Cf}/gu, '');
  const cut = maskValidCardNumbers(plain).replace(GROUPED_CARD, maskCardNumber);
  return cut === plain ? typed : cut;
}

/** Drops the digits past the twelfth from what may be a card number that is still being typed. */
export function withoutUnfinishedCard(typed: string): string {
  const plain = toLatinDigits(typed);
  return UNFINISHED_CARD.test(plain) ? plain.replace(UNFINISHED_CARD, '$1') : typed;
}
