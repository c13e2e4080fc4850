/** English, Arabic and Sorani (Central Kurdish). */
export const LANGUAGES = ['en', 'ar', 'ckb'] as const;
export type Language = (typeof LANGUAGES)[number];

export const FALLBACK_LANGUAGE: Language = 'en';

export function isLanguage(code: string): code is Language {
  return (LANGUAGES as readonly string[]).includes(code);
}

/** Which of ours a tag such as `ar-IQ` or `ku-Arab` asks for, if any. */
export function languageOfTag(tag: string): Language | undefined {
  const [code = '', ...subtags] = tag.trim().toLowerCase().split(/[-_]/);
  // Many devices offer only "Kurdish". In Latin letters that is Kurmanji, another language.
  if (code === 'ku') return subtags.includes('latn') ? undefined : 'ckb';
  return isLanguage(code) ? code : undefined;
}

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return language === 'en' ? 'ltr' : 'rtl';
}
