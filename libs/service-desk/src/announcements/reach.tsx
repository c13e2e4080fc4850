import { Group, Progress } from '@mantine/core';
import type { SentAnnouncement } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';

export function Audience({ isAllMerchants, chosenMerchants }: SentAnnouncement) {
  const { t } = useTranslation();
  if (isAllMerchants) return t('announcements.allMerchants');

  const [first, ...others] = chosenMerchants;
  if (others.length === 0) return <bdi>{first?.businessName}</bdi>;
  return t('announcements.merchantCount', { count: chosenMerchants.length });
}

/** At how many of the merchants reached someone has read it. */
export function ReadShare({ merchantCount, readMerchantCount }: SentAnnouncement) {
  const { t } = useTranslation();
  const { formatCount } = useFormat();
  const counts = { read: formatCount(readMerchantCount), reached: formatCount(merchantCount) };
  const percentage = (100 * readMerchantCount) / Math.max(merchantCount, 1);

  return (
    <Group gap="xs" wrap="nowrap">
      <Progress value={percentage} w={56} size="sm" aria-hidden />
      {t('announcements.readShare', counts)}
    </Group>
  );
}
