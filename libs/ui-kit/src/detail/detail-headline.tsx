import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface DetailHeadlineProps {
  status: ReactNode;
  /** The amount. */
  children: ReactNode;
}

/** What a record's detail starts with. */
export function DetailHeadline({ status, children }: DetailHeadlineProps) {
  return (
    <Group gap="sm">
      <Text fz={28} fw={600} lh={1.3}>
        {children}
      </Text>
      {status}
    </Group>
  );
}
