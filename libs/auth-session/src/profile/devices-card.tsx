import { Button, Group, Skeleton, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconDeviceLaptop, IconDeviceMobile } from '@tabler/icons-react';
import { call } from '@tajir/api-client';
import { ownAccountEndpoints, type Device } from '@tajir/contracts';
import { readUserAgent } from '@tajir/domain';
import { useFormat } from '@tajir/i18n';
import {
  ErrorState,
  Identifier,
  SettingsCard,
  showErrorToast,
  showToast,
  StatusBadge,
} from '@tajir/ui-kit';
import { useId, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import type { Query } from '../loading/use-query';
import { useSession } from '../session/use-session';

function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }) {
  const { t } = useTranslation();
  const { formatInstant } = useFormat();
  const { timeZone } = useSession().institution;
  const nameId = useId();
  const [isSigningOut, startSigningOut] = useTransition();

  const { id, device: label, ipAddress, lastActiveAt, isCurrent } = device;
  const { browser, system, isPhone } = readUserAgent(label ?? '');
  const name = browser && system ? t('profile.devices.name', { browser, system }) : label;
  const Glyph = isPhone ? IconDeviceMobile : IconDeviceLaptop;

  async function signOut() {
    await call(ownAccountEndpoints.signOutDevice, { params: { id } }).then(
      () => showToast(t('profile.devices.signedOut')),
      showErrorToast,
    );
    // After a refusal too, since that sign-in may have ended by itself.
    onSignOut();
  }

  return (
    <Group component="li" wrap="nowrap">
      <ThemeIcon variant="light" color="gray" size={40} radius="md">
        <Glyph size={20} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Stack gap={0} flex={1} miw={0}>
        <Text id={nameId} fw={500} truncate>
          <bdi>{name || t('profile.devices.unknown')}</bdi>
        </Text>
        <Text size="sm" c="dimmed">
          {t('profile.devices.lastActive', { when: formatInstant(lastActiveAt, { timeZone }) })}
          {ipAddress && (
            <>
              {' · '}
              <Identifier value={ipAddress} />
            </>
          )}
        </Text>
      </Stack>
      <StatusBadge tone={isCurrent ? 'done' : 'neutral'}>
        {t(isCurrent ? 'profile.devices.current' : 'profile.devices.authenticated')}
      </StatusBadge>
      {!isCurrent && (
        <Button
          variant="default"
          size="xs"
          aria-describedby={nameId}
          loading={isSigningOut}
          onClick={() => startSigningOut(signOut)}
        >
          {t('profile.devices.signOut')}
        </Button>
      )}
    </Group>
  );
}

export function DevicesCard({ devices }: { devices: Query<Device[]> }) {
  const { t } = useTranslation();
  const { data, errorMessage, isLoading, reload } = devices;
  const currentFirst = data?.toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent));

  return (
    <SettingsCard title={t('profile.devices.title')} description={t('profile.devices.description')}>
      {isLoading && <Skeleton h={42} />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
      {currentFirst && (
        <Stack component="ul" m={0} p={0}>
          {currentFirst.map((device) => (
            <DeviceRow key={device.id} device={device} onSignOut={reload} />
          ))}
        </Stack>
      )}
    </SettingsCard>
  );
}
