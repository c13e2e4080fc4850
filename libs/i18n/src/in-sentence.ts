import { directionOf, formatAmount, leftToRight, type Language } from '@tajir/domain';
import { inReadersDigits } from './digits';

/** A phone, email or code for a sentence. Only right-to-left text needs the invisible marks. */
export function formatCode(text: string, language: Language): string {
  return directionOf(language) === 'rtl' ? leftToRight(text) : text;
}

/** An amount for a sentence, where `Money` cannot go. */
export function formatMoney(amount: string, currency: string, language: Language): string {
  const figure = inReadersDigits(formatAmount(amount, currency), language);
  return formatCode(`${figure}\u00a0${currency}`, language);
}
