import { useLanguage, type Messages } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

/** What processors commonly write for a response or a posting status. */
const KNOWN_PHRASES = new Map<string, keyof Messages['transactions']['feedWords']>([
  ['accepted for posting', 'acceptedForPosting'],
  ['approved', 'approved'],
  ['approved or completed successfully', 'approved'],
  ['blocked by issuer', 'blockedByIssuer'],
  ['declined', 'declined'],
  ['not posted', 'notPosted'],
  ['pending', 'pending'],
  ['posted', 'posted'],
  ['reversed', 'reversed'],
  ['unposted', 'notPosted'],
]);

/** Puts a feed's English into the user's language where we know it, and otherwise leaves it be. */
export function useFeedWords() {
  const { t } = useTranslation();
  const { language } = useLanguage();

  return (phrase: string): string => {
    const known = KNOWN_PHRASES.get(phrase.trim().toLowerCase());
    return known && language !== 'en' ? t(`transactions.feedWords.${known}`) : phrase;
  };
}

export function FeedWords({ phrase }: { phrase: string }) {
  const inWords = useFeedWords();
  return <bdi>{inWords(phrase)}</bdi>;
}
