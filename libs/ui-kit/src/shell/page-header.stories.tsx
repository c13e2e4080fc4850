import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '@mantine/core';
import { PageHeader } from './page-header';

const meta = { title: 'Shell/PageHeader', component: PageHeader } satisfies Meta<typeof PageHeader>;
export default meta;

export const WithAction: StoryObj<typeof meta> = {
  args: {
    title: 'Transactions',
    description: 'Settled card payments of all your outlets.',
    actions: <Button>Export</Button>,
  },
};
