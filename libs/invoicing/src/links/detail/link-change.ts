import type { LinkChange, PaymentLink, PaymentLinkDetail } from '@tajir/contracts';
import { isolated } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

export interface LinkChangeProps {
  link: PaymentLinkDetail;
  /** Sends a change and, once it is made, says `done`. It fails as the call does. */
  change: (fields: Omit<LinkChange, 'id'>, done: string) => Promise<void>;
}

export interface LinkChangeFormProps extends LinkChangeProps {
  onClose: () => void;
}

/** Names a link by its amount and its payer, for a question about it. */
export function useLinkName({
  amount,
  currency,
  payerName,
  email,
  phone,
  description,
}: PaymentLink) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const name = payerName ?? description ?? email ?? phone;
  const money = formatMoney(amount, currency);

  return name
    ? t('links.subjectWithName', { amount: money, name: isolated(name) })
    : t('links.subject', { amount: money });
}
