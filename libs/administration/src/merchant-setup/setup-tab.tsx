import { Skeleton, Stack } from '@mantine/core';
import { call } from '@tajir/api-client';
import { setupEndpoints, type InvoicingSetup } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { ErrorState } from '@tajir/ui-kit';
import { useState } from 'react';
import type { MerchantProps } from '../merchants/merchant-props';
import { GatewayCard } from './gateway/gateway-card';
import { OutletsCard } from './outlets-card';
import { ProductsCard } from './products-card';
import { RatesCard } from './rates/rates-card';
import { ServicesCard } from './services-card';
import { SurchargesCard } from './surcharges-card';

function InvoicingCards({ loaded, onChanged }: { loaded: InvoicingSetup; onChanged: () => void }) {
  const [setup, setSetup] = useState(loaded);

  function onChange(changed: InvoicingSetup) {
    setSetup(changed);
    onChanged();
  }

  const card = { setup, onChange };
  return (
    <>
      <ServicesCard {...card} />
      <GatewayCard {...card} />
      <OutletsCard {...card} />
      <SurchargesCard {...card} />
    </>
  );
}

export function SetupTab(props: MerchantProps) {
  const { merchantId } = props.merchant;
  const { data, errorMessage, isLoading, reload } = useQuery(merchantId, (signal) =>
    call(setupEndpoints.getInvoicingSetup, { params: { merchantId } }, { signal }),
  );

  return (
    <Stack maw="64rem">
      <ProductsCard {...props} />
      {data && <InvoicingCards loaded={data} onChanged={props.onChanged} />}
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
      {isLoading && <Skeleton h={420} aria-busy />}
      <RatesCard merchantId={merchantId} />
    </Stack>
  );
}
