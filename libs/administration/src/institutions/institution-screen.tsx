import { Skeleton, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { institutionSettingsEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { ErrorState, PageHeader } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { AdminsCard } from './admins-card';
import { BrandingCard } from './branding-card';
import { CalendarCard } from './calendar-card';
import { GeneralCard } from './general-card';

function Cards() {
  const { data, errorMessage, reload } = useQuery('institution', (signal) =>
    call(institutionSettingsEndpoints.getInstitutionSettings, {}, { signal }),
  );
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;
  if (!data) return [260, 320].map((height) => <Skeleton key={height} h={height} />);

  return (
    <>
      <BrandingCard settings={data} onChange={reload} />
      <GeneralCard settings={data} onChange={reload} />
      <CalendarCard settings={data} onChange={reload} />
      <AdminsCard />
    </>
  );
}

/** The settings of the user's own institution or, for a super admin, of the selected one. */
export function InstitutionScreen() {
  const { t } = useTranslation();

  return (
    <>
      <PageHeader
        title={t('institutions.settings.title')}
        description={t('institutions.settings.description')}
      />
      <Stack maw="56rem">
        <Cards />
      </Stack>
    </>
  );
}
