import { maskCardNumber } from '@tajir/domain';

/** The card schemes' ranges. A timestamp, which starts with 20, is in none of them. */
const CARD_RANGE = /(?<!\d)(?:2[2-7]|[3-6]\d)\d{13,17}(?!\d)/g;

function passesLuhnCheck(digits: string): boolean {
  const sum = Array.from(digits, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : ((digit * 2) % 10) + Number(digit > 4)))
    .reduce((total, value) => total + value, 0);
  return sum % 10 === 0;
}

/** For text in which other long numbers are usual and must stay, such as a file's name. */
export function maskValidCardNumbers(text: string): string {
  return text.replace(CARD_RANGE, (run) => (passesLuhnCheck(run) ? maskCardNumber(run) : run));
}
