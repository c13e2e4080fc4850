import { Button, Group } from '@mantine/core';
import { call, type CallOptions } from '@tajir/api-client';
import { refundEndpoints, refundsReport, type Refund } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { useFormat } from '@tajir/i18n';
import { DetailHeadline, DetailList, DetailSection, Identifier, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { linkPath } from '../links/link-paths';
import { knownFacts, useColumnFacts } from '../payments/facts';
import { useLiveRecord } from '../payments/use-live-record';
import { RefundMeaning } from './refund-meaning';
import { RefundStatusBadge } from './refund-status-badge';

export const loadRefund = (id: string, options: CallOptions) =>
  call(refundEndpoints.getRefund, { params: { id } }, options);

export function RefundDetail({ loaded, onChanged }: { loaded: Refund; onChanged: () => void }) {
  const { t } = useTranslation();
  const { formatCode } = useFormat();
  const words = useReportWords(refundsReport);
  const { record: refund } = useLiveRecord(loaded, () => loadRefund(loaded.id, { silent: true }), {
    isAwaited: ({ status }) => status === 'PENDING',
    onChanged,
  });
  const factsOf = useColumnFacts(refundsReport, refund);
  const { orderId, orderLabel, linkId, failure } = refund;

  const references = (['referenceUuid', 'gatewayReference'] as const).map((key) => ({
    label: words.header(key),
    value: refund[key] && <Identifier value={refund[key]} copyable />,
  }));

  return (
    <>
      <DetailHeadline status={<RefundStatusBadge status={refund.status} />}>
        <Money amount={refund.amount} currency={refund.currency} />
      </DetailHeadline>
      <RefundMeaning refund={refund} />
      <Group gap="xs" mt="md">
        {orderId && (
          <Button component={Link} to={`/orders/${orderId}`} variant="default" size="xs">
            {t('refunds.detail.openOrder', { order: formatCode(orderLabel ?? '') })}
          </Button>
        )}
        {linkId && (
          <Button component={Link} to={linkPath(linkId)} variant="default" size="xs">
            {t('refunds.detail.openLink')}
          </Button>
        )}
      </Group>

      <DetailSection title={t('links.detail.facts')}>
        <DetailList
          items={knownFacts([
            { label: t('refunds.detail.failure'), value: failure && <bdi>{failure}</bdi> },
            ...factsOf(['description', 'payerName', 'method', 'cardNumber', 'outletName']),
            ...factsOf(['createdBy', 'createdAt', 'finishedAt']),
          ])}
        />
      </DetailSection>
      <DetailSection title={t('refunds.detail.references')}>
        <DetailList items={knownFacts(references)} />
      </DetailSection>
    </>
  );
}
