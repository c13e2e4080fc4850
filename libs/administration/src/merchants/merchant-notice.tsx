import { Alert } from '@mantine/core';
import { IconBan, IconInfoCircle } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { MerchantDetail } from '@tajir/contracts';
import { DateTime } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** Why a merchant is not active, where it is not. */
export function MerchantNotice({ merchant }: { merchant: MerchantDetail }) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const { blockedAt, blockReason, validated } = merchant;

  if (blockedAt) {
    const since = (
      <span>
        {t('merchants.block.since')} <DateTime value={blockedAt} timeZone={timeZone} />
      </span>
    );
    return (
      <Alert color="red" mb="md" icon={<IconBan aria-hidden />} title={since}>
        {blockReason && <bdi>{blockReason}</bdi>}
      </Alert>
    );
  }
  if (validated) return null;
  return (
    <Alert color="gray" mb="md" role="note" icon={<IconInfoCircle aria-hidden />}>
      {t('merchants.fromFeed')}
    </Alert>
  );
}
