import { INVOICING_RULES, type NotificationType } from '@tajir/contracts';
import { spellDay, withNumbersInOrder } from '@tajir/domain';
import { countHit } from '../../../platform/rate-limit';
import { Refusal } from '../../../platform/refusal';
import { translatorFor, type Translate } from '../../../platform/translate';
import { queueMessages, type Message } from '../../notifications';
import { recordActivities } from '../books/activities';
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

type Occasion = 'sent' | 'reminded';

/** In the payer's language. */
function messagesOf(
  books: Books,
  link: LinkRow,
  via: NotificationType,
  occasion: Occasion,
): Message[] {
  const { services, institution, merchant } = books;
  const { token, expires_on, email, phone, description, language } = link;
  if (!token || !expires_on) return [];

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

  const messages: Message[] = [];
  if (email && goesByEmail(via)) {
    messages.push({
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
  }

  if (phone && goesBySms(via)) {
    const lines = [body, description && withNumbersInOrder(shorten(description)), url];
    messages.push({ institution, to: phone, text: lines.filter(Boolean).join('\n') });
  }
  return messages;
}

/** Bounds what a stolen sign-in can spend on texts to numbers of its own. */
async function countTexts({ trx, now, merchant, caller }: Books, messages: Message[]) {
  const weight = messages.filter((message) => 'text' in message).length;
  if (!caller || weight === 0) return;

  const hits = INVOICING_RULES.textsPerDay;
  const limit = { key: `texts ${merchant.id}`, hits, seconds: 86_400, weight };
  if ((await countHit(trx, now, limit)) > 0) {
    throw new Refusal('TOO_MANY_TEXTS', { values: { limit: hits.toLocaleString('en') } });
  }
}

/** Queues the links' messages: each link's in its own way, unless one is named for all. */
export async function sendLinks(
  books: Books,
  links: LinkRow[],
  via?: NotificationType,
  occasion: Occasion = 'sent',
): Promise<void> {
  const messages = links.flatMap((link) =>
    messagesOf(books, link, via ?? link.notification_type, occasion).map((message) => ({
      ...message,
      linkId: link.id,
    })),
  );
  await countTexts(books, messages);
  await queueMessages(books.services, books.trx, messages);
  await recordActivities(
    books,
    messages.map(({ linkId, to }) => ({ type: occasion, linkId, detail: to })),
  );
}

export const sendLink = (
  books: Books,
  link: LinkRow,
  via?: NotificationType,
  occasion?: Occasion,
) => sendLinks(books, [link], via, occasion);
