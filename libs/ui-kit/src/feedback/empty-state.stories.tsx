import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '@mantine/core';
import { EmptyState } from './empty-state';

const meta = { title: 'Feedback/EmptyState', component: EmptyState } satisfies Meta<
  typeof EmptyState
>;
export default meta;

export const NothingYet: StoryObj<typeof meta> = {
  args: {
    title: 'No transactions yet',
    description: 'They appear here once the bank has settled them.',
  },
};

export const NothingMatches: StoryObj<typeof meta> = {
  args: {
    title: 'Nothing matches these filters',
    action: <Button variant="default">Clear filters</Button>,
  },
};
