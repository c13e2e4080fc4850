import type { Institution } from '@tajir/contracts';
import { directionOf, withoutOverrides } from '@tajir/domain';
import { translatorFor } from '../../platform/translate';
import { emailHtml } from './email-html';
import type { EmailContent, EmailWords } from './message-content';

const LEFT_TO_RIGHT_MARK = '\u200e';

const onOneLine = (text: string) =>
  withoutOverrides(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** The same words twice: as plain text, and as HTML in the institution's colours. */
export function composeEmail(institution: Institution, words: EmailWords): EmailContent {
  const { language, paragraphs, action, note } = words;
  const t = translatorFor(language);
  const subject = onOneLine(words.subject);
  // Without the mark, a phone's plus sign moves to its far end in right-to-left text.
  const mark = directionOf(language) === 'rtl' ? LEFT_TO_RIGHT_MARK : '';
  const support =
    institution.supportPhone && `${t('mail.support')} ${mark}${institution.supportPhone}`;

  const blocks = [
    ...paragraphs,
    action && `${action.label}:\n${action.url}`,
    note,
    [institution.name, support].filter(Boolean).join('\n'),
  ];
  return {
    channel: 'email',
    senderName: onOneLine(institution.name),
    subject,
    text: withoutOverrides(blocks.filter(Boolean).join('\n\n')),
    html: withoutOverrides(emailHtml(institution, { ...words, subject })),
  };
}
