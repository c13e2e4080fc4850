import type { MerchantSummary } from '@tajir/contracts';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES = { blocked: 'failed', validated: 'done', fromFeed: 'neutral' } as const;

export function MerchantStanding({
  validated,
  blocked,
}: Pick<MerchantSummary, 'validated' | 'blocked'>) {
  const { t } = useTranslation();
  const unblocked = validated ? 'validated' : 'fromFeed';
  const standing = blocked ? 'blocked' : unblocked;
  return (
    <StatusBadge tone={TONES[standing]}>{t(`merchantSetup.standing.${standing}`)}</StatusBadge>
  );
}
