import { Group, Stack, Text, Title } from '@mantine/core';
import { IconGasStationOff } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import type { ShiftClose } from '@tajir/contracts';
import { isolated } from '@tajir/domain';
import { formatInstant, useLanguage } from '@tajir/i18n';
import { EmptyState, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { FuelTypesTable, PumpsTable } from './close-tables';
import { PrintedHeading, Signatures } from './printed-parts';
import classes from './shift-close.module.css';
import { usePartName } from './use-shifts';

interface CloseSheetProps {
  close: ShiftClose;
  outletName?: string;
}

/** The close itself: all that is left of the screen on paper. */
export function CloseSheet({ close, outletName }: CloseSheetProps) {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { timeZone } = useSession().institution;
  const nameOf = usePartName();
  const { key, shift, periods } = close.part;
  const told = (instant: string) => isolated(formatInstant(instant, language, { timeZone }));

  return (
    <Stack className={classes.sheet}>
      <PrintedHeading day={close.day} outletName={outletName} />
      <div>
        <Group gap="xs">
          <Title order={2} size="h3">
            <bdi>{nameOf(key, shift)}</bdi>
          </Title>
          {close.isOpen && <StatusBadge tone="waiting">{t('shifts.stillOpen')}</StatusBadge>}
        </Group>
        {periods.map(({ from, until }) => (
          <Text key={from} c="dimmed" size="sm">
            {t('shifts.period', { from: told(from), until: told(until) })}
          </Text>
        ))}
      </div>

      {close.stations.length > 0 ? (
        <>
          <PumpsTable close={close} />
          <FuelTypesTable close={close} />
          <Text c="dimmed" size="xs">
            {t('shifts.basis')}
          </Text>
        </>
      ) : (
        <EmptyState
          icon={IconGasStationOff}
          title={t('shifts.empty.title')}
          description={t('shifts.empty.hint')}
        />
      )}
      <Signatures />
    </Stack>
  );
}
