import { sql } from 'kysely';
import { translatorFor } from '../../../platform/translate';
import { notifyMerchant, queueEmail } from '../../notifications';
import { spellAmount, wireAmount } from '../books/amounts';
import type { Books } from '../books/books';
import { purposeOf } from '../links/send-link';
import { payerUrl, portalPathOf, type LinkRow } from '../links/stored-link';
import type { PaymentRow, RefundRow } from './payment-records';

type MerchantNews = 'paid' | 'paymentFlagged' | 'refundFailed';

interface Sum {
  amount_minor: string;
  currency: string;
}

/** The owners, and whoever made the link if they still work in its outlet. */
function peopleBehind({ trx, merchant }: Books, link: LinkRow) {
  return trx
    .selectFrom('users')
    .select(['email', 'language'])
    .where('merchant_id', 'in', [merchant.id, merchant.parent_id ?? merchant.id])
    .where('blocked_at', 'is', null)
    .where('removed_at', 'is', null)
    .where(
      sql<boolean>`(role = 'owner' OR (id = ${link.creator_id} AND (NOT is_outlet_limited OR EXISTS (
        SELECT FROM user_outlets WHERE user_id = users.id AND outlet_id = ${link.outlet_id}
      ))))`,
    )
    .execute();
}

async function tellMerchant(books: Books, link: LinkRow, news: MerchantNews, sum: Sum) {
  const { services, trx, institution, merchant } = books;
  const about = link.description ?? link.payer_name ?? '';
  const path = portalPathOf(link);
  await notifyMerchant(trx, {
    institutionId: institution.id,
    merchantId: merchant.id,
    outletId: link.outlet_id,
    kind: news,
    values: { amount: wireAmount(sum.amount_minor, sum.currency), currency: sum.currency, about },
    path,
    at: books.now,
  });

  const replace = {
    merchant: merchant.name,
    amount: spellAmount(sum.amount_minor, sum.currency),
    payer: link.payer_name,
  };
  for (const { email, language } of await peopleBehind(books, link)) {
    const t = translatorFor(language);
    await queueEmail(services, trx, {
      institution,
      to: email,
      language,
      subject: t(`paymentMessages.merchant.${news}.subject`, { replace }),
      paragraphs: [
        t(`paymentMessages.merchant.${news}.body`, { replace }),
        ...purposeOf(link, t),
        ...(link.payer_name ? [t('paymentMessages.merchant.payer', { replace })] : []),
      ],
      action: {
        label: t('paymentMessages.merchant.action'),
        url: `${services.appUrls.merchant}/#${path}`,
      },
    });
  }
}

async function tellPayer(books: Books, link: LinkRow, news: 'paid' | 'refunded', sum: Sum) {
  const { services, trx, institution, merchant } = books;
  const { email, token, language } = link;
  if (!email || !token || link.notification_type === 'none') return;

  const amount = spellAmount(sum.amount_minor, sum.currency);
  const replace = { merchant: merchant.name, amount };
  const t = translatorFor(language);
  await queueEmail(services, trx, {
    institution,
    to: email,
    language,
    subject: t(`paymentMessages.payer.${news}.subject`, { replace }),
    paragraphs: [t(`paymentMessages.payer.${news}.body`, { replace }), ...purposeOf(link, t)],
    action:
      news === 'paid'
        ? { label: t('paymentMessages.payer.action'), url: payerUrl(services, token) }
        : undefined,
  });
}

export async function announcePayment(books: Books, link: LinkRow, payment: PaymentRow) {
  await tellMerchant(books, link, payment.flag ? 'paymentFlagged' : 'paid', payment);
  if (!payment.flag) await tellPayer(books, link, 'paid', payment);
}

export async function announceRefund(
  books: Books,
  link: LinkRow,
  refund: RefundRow & { currency: string },
) {
  if (refund.status === 'COMPLETED') await tellPayer(books, link, 'refunded', refund);
  // A user who is still waiting for the answer sees the failure there.
  else if (!books.caller) await tellMerchant(books, link, 'refundFailed', refund);
}
