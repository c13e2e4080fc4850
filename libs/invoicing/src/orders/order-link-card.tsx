import { Anchor } from '@mantine/core';
import type { PaymentLink } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { SettingsCard } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LinkShare } from '../links/link-share';
import { LinkStatusBadge } from '../links/link-status-badge';
import type { OrderProps } from './order-actions';
import { isMerged } from './order-sums';

/** The link of an order that is waiting to be paid. */
export function OrderLinkCard({ order, link, reload }: OrderProps & { link: PaymentLink }) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const isOpen = link.status === 'PENDING';

  function explain() {
    if (!isOpen) return t('orders.link.closed');
    if (isMerged(order))
      return t('orders.link.merged', { total: formatMoney(link.total, link.currency) });
    return t(`orders.link.sent.${link.notificationType}`);
  }

  return (
    <SettingsCard
      title={t('orders.link.title')}
      status={!isOpen && <LinkStatusBadge link={link} />}
      description={explain()}
      actions={
        <Anchor component={Link} to={`/payment-links?open=${link.id}`} size="sm">
          {t('orders.link.details')}
        </Anchor>
      }
    >
      {isOpen && <LinkShare link={link} onSent={reload} />}
    </SettingsCard>
  );
}
