import { directionOf } from '@tajir/domain';
import { useTranslation } from 'react-i18next';
import { currentLanguage, setLanguage } from './language';

export function useLanguage() {
  // Renders the caller again when the language changes.
  useTranslation();
  const language = currentLanguage();
  return { language, direction: directionOf(language), setLanguage };
}
