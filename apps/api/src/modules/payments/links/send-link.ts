import type { NotificationType } from '@tajir/contracts';
import { withNumbersInOrder } from '@tajir/domain';
import { spellDay } from '../../../platform/spell-day';
import { translatorFor, type Translate } from '../../../platform/translate';
import { queueEmail, queueSms } from '../../notifications';
import { recordActivity } from '../books/activities';
import { spellAmount } from '../books/amounts';
import type { Books } from '../books/books';
import { payerUrl, totalOf, type LinkRow } from './stored-link';

/** Each part of a text message is paid for, and an Arabic one holds only 70 characters. */
const SMS_DESCRIPTION_LENGTH = 60;

export const goesByEmail = (type: NotificationType) => type === 'email' || type === 'both';
export const goesBySms = (type: NotificationType) => type === 'sms' || type === 'both';

/** Every way that these contacts allow. */
export function waysToReach({
  email,
  phone,
}: {
  email?: string | null;
  phone?: string | null;
}): NotificationType {
  if (email) return phone ? 'both' : 'email';
  return phone ? 'sms' : 'none';
}

function shorten(text: string): string {
  const letters = Array.from(text);
  if (letters.length <= SMS_DESCRIPTION_LENGTH) return text;
  return `${letters.slice(0, SMS_DESCRIPTION_LENGTH).join('')}...`;
}

/** The paragraph that says what a link is for, if it says. */
export function purposeOf({ description }: LinkRow, t: Translate): string[] {
  if (!description) return [];
  return [withNumbersInOrder(t('paymentMessages.link.description', { replace: { description } }))];
}

/** Queues the link's messages, in the payer's language. */
export async function sendLink(
  books: Books,
  link: LinkRow,
  via: NotificationType = link.notification_type,
  occasion: 'sent' | 'reminded' = 'sent',
): Promise<void> {
  const { services, trx, institution, merchant } = books;
  const { token, expires_on, email, phone, description, language } = link;
  if (!token || !expires_on) return;

  const t = translatorFor(language);
  const url = payerUrl(services, token);
  const replace = {
    merchant: merchant.name,
    amount: spellAmount(totalOf(link).minor, link.currency),
    surcharge: spellAmount(link.surcharge_minor, link.currency),
    instalment: link.instalment,
    day: spellDay(expires_on, language),
  };
  const body = t(`paymentMessages.link.${occasion}.body`, { replace });

  if (email && goesByEmail(via)) {
    await queueEmail(services, trx, {
      institution,
      to: email,
      language,
      subject: t(`paymentMessages.link.${occasion}.subject`, { replace }),
      paragraphs: [
        body,
        ...purposeOf(link, t),
        ...(link.instalment ? [t('paymentMessages.link.instalment', { replace })] : []),
        ...(BigInt(link.surcharge_minor) > 0n
          ? [t('paymentMessages.link.surcharge', { replace })]
          : []),
      ],
      action: { label: t('paymentMessages.link.action', { replace }), url },
      note: t('paymentMessages.link.note', { replace }),
    });
    await recordActivity(books, { type: occasion, linkId: link.id, detail: email });
  }

  if (phone && goesBySms(via)) {
    const lines = [body, description && withNumbersInOrder(shorten(description)), url];
    await queueSms(services, trx, {
      institution,
      to: phone,
      text: lines.filter(Boolean).join('\n'),
    });
    await recordActivity(books, { type: occasion, linkId: link.id, detail: phone });
  }
}
