import { Tooltip, UnstyledButton } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { Dashboard } from '@tajir/contracts';
import { useFormat } from '@tajir/i18n';
import { useTranslation } from 'react-i18next';
import classes from './dashboard.module.css';

export function Freshness({ completeUpTo, newestAt }: NonNullable<Dashboard['freshness']>) {
  const { t } = useTranslation();
  const { formatDay, formatInstant } = useFormat();
  const { timeZone } = useSession().institution;

  return (
    <Tooltip
      multiline
      w={320}
      position="bottom-end"
      label={t('dashboard.freshness.explained', { time: formatInstant(newestAt, { timeZone }) })}
    >
      <UnstyledButton className={classes.freshness}>
        {t('dashboard.freshness.upTo', { day: formatDay(completeUpTo) })}
        <IconInfoCircle size={15} stroke={1.6} aria-hidden />
      </UnstyledButton>
    </Tooltip>
  );
}
