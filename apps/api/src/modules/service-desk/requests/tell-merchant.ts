import { requestLabel } from '@tajir/contracts';
import { translatorFor } from '../../../platform/translate';
import { notifyMerchant, queueEmail } from '../../notifications';
import type { Books } from '../../payments';
import type { RequestRow } from './request-rows';

export type News = 'reply' | 'completed' | 'rejected';

const STATUS_AFTER = { completed: 'COMPLETED', rejected: 'REJECTED' } as const;

/**
 * The sender's own account, since the contact address is only their word. The owner stands in for
 * a sender who has left, and always hears about the IBAN.
 */
async function recipientsOf({ trx }: Books, request: RequestRow) {
  const users = trx
    .selectFrom('users')
    .select(['email', 'language'])
    .where('removed_at', 'is', null)
    .where('blocked_at', 'is', null);
  const senders = await users.where('id', '=', request.created_by).execute();
  if (senders.length > 0 && request.type !== 'ibanChange') return senders;

  const owners = await users
    .where('merchant_id', '=', request.merchant_id)
    .where('role', '=', 'owner')
    .where('id', '<>', request.created_by)
    .execute();
  return [...senders, ...owners];
}

/** Under the bell and by email. */
export async function tellMerchant(
  books: Books,
  request: RequestRow,
  news: News,
  message: string | null,
): Promise<void> {
  const { services, trx, institution, now } = books;
  const number = requestLabel(request.number);
  const path = `/requests/${request.id}`;

  await notifyMerchant(trx, {
    ...(news === 'reply'
      ? { kind: 'requestAnswered', values: { number } }
      : { kind: 'requestDecided', values: { number, status: STATUS_AFTER[news] } }),
    institutionId: institution.id,
    merchantId: request.merchant_id,
    outletId: request.outlet_id,
    path,
    at: now,
  });

  for (const { email, language } of await recipientsOf(books, request)) {
    const t = translatorFor(language);
    const type = t(`reports.requests.choices.requestType.${request.type}`);
    const replace = { number, type, institution: institution.name };
    await queueEmail(services, trx, {
      institution,
      to: email,
      language,
      subject: t(`requests.mail.${news}.subject`, { replace }),
      paragraphs: [t(`requests.mail.${news}.body`, { replace }), ...(message ? [message] : [])],
      action: { label: t('requests.mail.action'), url: `${services.appUrls.merchant}/#${path}` },
    });
  }
}
