import { directionOf, formatAmount, type Language } from '@tajir/domain';

// Inside a sentence there is no `<bdi>`, so Unicode's isolates keep a value in its own order.

/** A name or other typed text, which may run either way. */
export const isolate = (text: string) => `\u2068${text}\u2069`;

/** A phone, email or code. */
export function leftToRight(text: string, language: Language): string {
  return directionOf(language) === 'rtl' ? `\u2066${text}\u2069` : text;
}

export function formatMoney(amount: string, currency: string, language: Language): string {
  return leftToRight(`${formatAmount(amount, currency)}\u00a0${currency}`, language);
}
