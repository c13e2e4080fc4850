import { Group, Text } from '@mantine/core';
import { Money } from '@tajir/ui-kit';
import type { ReactNode } from 'react';

interface HeadlineProps {
  amount: string;
  currency: string;
  /** Its status. */
  children: ReactNode;
}

/** What a record's detail starts with. */
export function Headline({ amount, currency, children }: HeadlineProps) {
  return (
    <Group gap="sm">
      <Text fz={28} fw={600} lh={1.3}>
        <Money amount={amount} currency={currency} />
      </Text>
      {children}
    </Group>
  );
}
