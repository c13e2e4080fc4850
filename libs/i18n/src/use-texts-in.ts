import type { Language } from '@tajir/domain';
import i18next from 'i18next';
import { useEffect, useReducer } from 'react';

/** Texts for someone who reads another language than the user. English stands in until they come. */
export function useTextsIn(language: Language) {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    if (i18next.hasResourceBundle(language, 'translation')) return;
    void i18next.reloadResources(language, 'translation').then(renderAgain);
  }, [language]);

  return i18next.getFixedT(language);
}
