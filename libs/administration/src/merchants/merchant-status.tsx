import type { MerchantStatus as Status } from '@tajir/contracts';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES = { active: 'done', blocked: 'failed', fromFeed: 'neutral' } as const;

export function MerchantStatus({ status }: { status: Status }) {
  const { t } = useTranslation();
  return (
    <StatusBadge tone={TONES[status]}>
      {t(`reports.merchants.choices.status.${status}`)}
    </StatusBadge>
  );
}
