import { toArabicIndic, type Language } from '@tajir/domain';
import i18next from 'i18next';
import { currentLanguage } from './language';

export const DIGIT_SETS = ['latin', 'arabicIndic'] as const;
export type Digits = (typeof DIGIT_SETS)[number];

const STORAGE_KEY = 'tajir-digits';

let preferred: Digits = 'latin';

/** English always has Latin digits. */
export const hasChoiceOfDigits = (language: Language): boolean => language !== 'en';

export function digitsFor(language: Language): Digits {
  return hasChoiceOfDigits(language) ? preferred : 'latin';
}

/** A figure in the reader's digits. Not for a code or a phone, which is copied and compared. */
export function inReadersDigits(figure: string, language = currentLanguage()): string {
  return digitsFor(language) === 'arabicIndic' ? toArabicIndic(figure) : figure;
}

export function restoreDigits(): void {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    preferred = DIGIT_SETS.find((digits) => digits === stored) ?? 'latin';
  } catch {
    // Storage is blocked, so nothing was remembered.
  }
}

export function setDigits(digits: Digits): void {
  preferred = digits;
  try {
    localStorage.setItem(STORAGE_KEY, digits);
  } catch {
    // Storage is blocked: the choice lasts as long as the page.
  }
  // Whatever follows the language is drawn again.
  i18next.emit('languageChanged', i18next.language);
}
