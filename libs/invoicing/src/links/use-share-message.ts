import { useSession } from '@tajir/auth-session';
import type { PaymentLink } from '@tajir/contracts';
import { formatMoney, useTextsIn } from '@tajir/i18n';

/** What the merchant writes to the payer from an app of their own, in the payer's language. */
export function useShareMessage(link: PaymentLink) {
  const { businessName } = useSession();
  const t = useTextsIn(link.language);

  const subject = t('links.share.request', {
    merchant: businessName ?? link.outletName,
    amount: formatMoney(link.total, link.currency, link.language),
  });
  const greeting = link.payerName
    ? t('links.share.greetingByName', { name: link.payerName })
    : t('links.share.greeting');
  const lines = [greeting, subject, link.description, t('links.share.payHere'), link.url];
  const text = encodeURIComponent(lines.filter(Boolean).join('\n'));

  return {
    whatsAppUrl: `https://wa.me/${link.phone?.replace(/\D/g, '') ?? ''}?text=${text}`,
    mailUrl: `mailto:?subject=${encodeURIComponent(subject)}&body=${text}`,
  };
}
