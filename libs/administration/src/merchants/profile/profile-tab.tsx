import { SimpleGrid, Stack } from '@mantine/core';
import type { MerchantProps } from '../merchant-props';
import { BankCard } from './bank-card';
import { BusinessCard } from './business-card';
import { OwnerCard } from './owner-card';

export function ProfileTab(props: MerchantProps) {
  return (
    <SimpleGrid cols={{ base: 1, lg: 2 }}>
      <Stack>
        <BusinessCard {...props} />
      </Stack>
      <Stack>
        {props.merchant.validated && <OwnerCard {...props} />}
        <BankCard {...props} />
      </Stack>
    </SimpleGrid>
  );
}
