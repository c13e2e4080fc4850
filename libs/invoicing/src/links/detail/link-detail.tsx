import { Anchor, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { linkEndpoints } from '@tajir/contracts';
import { useOpenRecord } from '@tajir/data-kit';
import { orderLabel } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import {
  DetailHeadline,
  DetailSection,
  FreeText,
  Identifier,
  Money,
  showToast,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ActivityTimeline } from '../../payments/activity-timeline';
import { isAboveZero } from '../../payments/facts';
import { PaymentList } from '../../payments/payment-list';
import { RecordRows } from '../../payments/record-rows';
import { useGateway } from '../../payments/use-gateway';
import { useLiveRecord } from '../../payments/use-live-record';
import { useInvoicingScope } from '../../shared/use-invoicing-scope';
import { DeliveryNote } from '../delivery-note';
import { LinkShare } from '../link-share';
import { LinkStatusBadge } from '../link-status-badge';
import { LinkActions } from './link-actions';
import type { LinkChangeProps } from './link-change';
import { LinkFacts } from './link-facts';
import { LinkInstalments } from './link-instalments';
import { LinkNotices } from './link-notices';
import { awaitsNews, loadLinkRecord, type LinkRecord } from './link-record';

interface LinkDetailProps {
  loaded: LinkRecord;
  onChanged: () => void;
}

export function LinkDetail({ loaded, onChanged }: LinkDetailProps) {
  const { t } = useTranslation();
  const { may } = useInvoicingScope();
  const gateway = useGateway();
  const { id, type, currency } = loaded;

  const {
    record: link,
    show,
    refresh,
  } = useLiveRecord(loaded, () => loadLinkRecord(id, { silent: true }), {
    isAwaited: awaitsNews,
    onChanged(fresh, before) {
      if (fresh.paidAt && !before.paidAt) showToast(t('links.detail.justPaid'));
      onChanged();
    },
  });

  const change: LinkChangeProps['change'] = async (fields, done) => {
    const changed = await call(linkEndpoints.updateLink, {
      params: { gateway },
      body: { id, ...fields },
    });
    show({ ...link, ...changed });
    showToast(done);
  };

  const orders = link.orders.map((order) => ({
    ...order,
    name: <Identifier value={orderLabel(order.number)} />,
    to: `/orders/${order.id}`,
  }));

  return (
    <>
      <LinkHeading link={link} />
      <LinkNotices link={link} change={change} />
      {may('invoicing:sell') && <LinkActions link={link} change={change} />}

      {link.status === 'PENDING' && (
        <DetailSection title={t('links.share.title')}>
          <DeliveryNote link={link} />
          <LinkShare link={link} onSent={refresh} />
        </DetailSection>
      )}
      {link.payments.length > 0 && (
        <DetailSection title={t('links.detail.payments')}>
          <PaymentList payments={link.payments} payerName={link.payerName} onChanged={refresh} />
        </DetailSection>
      )}
      {type === 'recurring' && (
        <DetailSection title={t('links.detail.instalments')}>
          <LinkInstalments link={link} />
        </DetailSection>
      )}
      {orders.length > 0 && (
        <DetailSection title={t('links.detail.orders')}>
          <RecordRows rows={orders} currency={currency} />
        </DetailSection>
      )}
      <DetailSection title={t('links.detail.facts')}>
        <LinkFacts link={link} />
      </DetailSection>
      <DetailSection title={t('links.detail.timeline')}>
        <ActivityTimeline timeline={link.timeline} currency={currency} />
      </DetailSection>
    </>
  );
}

function LinkHeading({ link }: { link: LinkRecord }) {
  const { t } = useTranslation();
  const { formatMoney } = useFormat();
  const { linkTo } = useOpenRecord();
  const { amount, surcharge, total, currency, description, parentId } = link;

  return (
    <>
      <DetailHeadline status={<LinkStatusBadge link={link} />}>
        <Money amount={amount} currency={currency} />
      </DetailHeadline>
      {description && (
        <Text mt={4}>
          <FreeText>{description}</FreeText>
        </Text>
      )}
      {isAboveZero(surcharge) && (
        <Text size="sm" c="dimmed" mt={4}>
          {t('links.detail.withSurcharge', {
            total: formatMoney(total, currency),
            surcharge: formatMoney(surcharge, currency),
          })}
        </Text>
      )}
      {parentId && (
        <Anchor component={Link} to={linkTo({ id: parentId })} size="sm">
          {t('links.detail.parent', { number: link.instalment })}
        </Anchor>
      )}
    </>
  );
}
