import type { Institution } from '@tajir/contracts';
import { translatorFor } from '../../platform/translate';
import { emailHtml } from './email-html';
import type { EmailContent, EmailWords } from './message-content';

const onOneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** The same words twice: as plain text, and as HTML in the institution's colours. */
export function composeEmail(institution: Institution, words: EmailWords): EmailContent {
  const { language, paragraphs, action, note } = words;
  const t = translatorFor(language);
  const subject = onOneLine(words.subject);
  const support = institution.supportPhone && `${t('mail.support')} ${institution.supportPhone}`;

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
    text: blocks.filter(Boolean).join('\n\n'),
    html: emailHtml(institution, { ...words, subject }),
  };
}
