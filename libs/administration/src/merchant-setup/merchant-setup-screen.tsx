import { Group, Skeleton, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { setupEndpoints, type InvoicingSetup } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { BackLink, ErrorState, Identifier, PageHeader } from '@tajir/ui-kit';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { GatewayCard } from './gateway/gateway-card';
import { MerchantStanding } from './merchant-standing';
import { OutletsCard } from './outlets-card';
import { RatesCard } from './rates/rates-card';
import { ServicesCard } from './services-card';
import { SurchargesCard } from './surcharges-card';

function Setup({ loaded }: { loaded: InvoicingSetup }) {
  const [setup, onChange] = useState(loaded);
  const card = { setup, onChange };

  return (
    <>
      <PageHeader
        title={<bdi>{setup.businessName}</bdi>}
        description={
          <Group gap="xs">
            <Identifier value={setup.merchantId} copyable />
            <MerchantStanding {...setup} />
          </Group>
        }
      />
      <Stack maw="56rem">
        <ServicesCard {...card} />
        <GatewayCard {...card} />
        <OutletsCard {...card} />
        <SurchargesCard {...card} />
        <RatesCard key={setup.merchantId} merchantId={setup.merchantId} />
      </Stack>
    </>
  );
}

export function MerchantSetupScreen() {
  const { t } = useTranslation();
  const { merchantId = '' } = useParams();
  const { data, errorMessage, isLoading, reload } = useQuery(merchantId, (signal) =>
    call(setupEndpoints.getInvoicingSetup, { params: { merchantId } }, { signal }),
  );

  return (
    <>
      <BackLink to="/merchant-setup">{t('merchantSetup.title')}</BackLink>
      {data && <Setup loaded={data} />}
      {errorMessage !== undefined && <ErrorState isPage message={errorMessage} onRetry={reload} />}
      {isLoading && (
        <Stack aria-busy maw="56rem">
          <Skeleton h={56} w="40%" />
          <Skeleton h={220} />
          <Skeleton h={160} />
        </Stack>
      )}
    </>
  );
}
