import { directionOf } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { digitsFor, setDigits } from './digits';
import { currentLanguage, setLanguage } from './language';

export function useLanguage() {
  // Renders the caller again when the language or the digits change.
  useTranslation();
  const language = currentLanguage();
  return {
    language,
    direction: directionOf(language),
    digits: digitsFor(language),
    setLanguage,
    setDigits,
  };
}
