import { Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { ownAccountEndpoints } from '@tajir/contracts';
import { PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { listAll } from '../list-all';
import { useQuery } from '../loading/use-query';
import { TwoStepCard } from '../two-step/two-step-card';
import { DetailsCard } from './details-card';
import { DevicesCard } from './devices-card';
import { PasswordCard } from './password-card';
import { RemovalCard } from './removal-card';
import { TeamContactCard } from './team-contact-card';

export function ProfileScreen() {
  const { t } = useTranslation();
  const devices = useQuery('devices', (signal) =>
    listAll((query) => call(ownAccountEndpoints.listDevices, { query }, { signal })),
  );

  return (
    <>
      <PageHeader title={t('profile.title')} description={t('profile.description')} />
      <Stack maw="56rem">
        <DetailsCard />
        <TeamContactCard />
        <PasswordCard onChange={devices.reload} />
        <TwoStepCard onChange={devices.reload} />
        <DevicesCard devices={devices} />
        <RemovalCard />
      </Stack>
    </>
  );
}
