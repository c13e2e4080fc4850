import { Group } from '@mantine/core';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import { linksReport, type LinkStatus, type PaymentLink } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { StatusBadge, type StatusTone } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES: Record<LinkStatus, StatusTone> = {
  PENDING: 'waiting',
  INACTIVE: 'ended',
  PAID: 'done',
  PARTIALLY_REFUNDED: 'neutral',
  REFUNDED: 'ended',
  EXPIRED: 'ended',
  CANCELED: 'ended',
  COMPLETED: 'done',
};

export function LinkStatusBadge({ link: { status, type } }: { link: PaymentLink }) {
  const { t } = useTranslation();
  const words = useReportWords(linksReport);

  // It is the instalments that wait to be paid, not the link that sends them.
  if (type === 'recurring' && status === 'PENDING') {
    return <StatusBadge tone="done">{t('links.active')}</StatusBadge>;
  }
  return <StatusBadge tone={TONES[status]}>{words.choice('status', status)}</StatusBadge>;
}

/** The status, and a mark if the link holds money that paid for nothing. */
export function LinkStanding({ link }: { link: PaymentLink }) {
  const label = useReportWords<string>(linksReport).choice('attention', 'flagged');

  return (
    <Group gap={6} wrap="nowrap" component="span" display="inline-flex">
      <LinkStatusBadge link={link} />
      {link.needsAttention && (
        <IconAlertTriangleFilled
          size={16}
          color="var(--mantine-color-error)"
          role="img"
          title={label}
        />
      )}
    </Group>
  );
}
