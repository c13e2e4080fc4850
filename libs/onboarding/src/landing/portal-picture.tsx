import { Box, Group, Text } from '@mantine/core';
import { IconCreditCard, IconWifi } from '@tabler/icons-react';
import { StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import classes from './portal-picture.module.css';

const ROWS = [
  { type: 'sale', nameWidth: 96, amountWidth: 58 },
  { type: 'sale', nameWidth: 72, amountWidth: 44 },
  { type: 'refund', nameWidth: 84, amountWidth: 36 },
  { type: 'sale', nameWidth: 64, amountWidth: 52 },
] as const;

/** An impression of the transactions screen, with strokes where the figures would be. */
export function PortalPicture() {
  const { t } = useTranslation();
  return (
    <div className={classes.picture} aria-hidden>
      <div className={classes.sheet}>
        <Group justify="space-between" mb="sm">
          <Text fw={600}>{t('shell.navigation.transactions')}</Text>
          <Text size="xs" c="dimmed">
            {t('auth.allOutlets')}
          </Text>
        </Group>
        {ROWS.map(({ type, nameWidth, amountWidth }) => (
          <div key={nameWidth} className={classes.row}>
            <IconCreditCard size={18} stroke={1.5} />
            <Box className={classes.stroke} w={nameWidth} />
            <StatusBadge tone={type === 'sale' ? 'done' : 'waiting'}>
              {t(`landing.picture.${type}`)}
            </StatusBadge>
            <Box className={classes.amount} w={amountWidth} />
          </div>
        ))}
      </div>
      <div className={classes.card}>
        <Group justify="space-between" dir="ltr">
          <span className={classes.chip} />
          <IconWifi className={classes.waves} size={22} stroke={1.5} />
        </Group>
        <span className={classes.digits}>•••• •••• •••• ••••</span>
      </div>
    </div>
  );
}
