import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconArrowsExchange, IconFileImport } from '@tabler/icons-react';
import { PageHeader } from './page-header';
import { AppFrame } from './app-frame';

const meta = {
  title: 'Shell/AppFrame',
  component: AppFrame,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AppFrame>;
export default meta;

export const BackOffice: StoryObj<typeof meta> = {
  args: {
    brand: { name: 'Tajir', caption: 'Back office' },
    links: [
      { to: '/', label: 'Imports', icon: IconFileImport },
      { to: '/transactions', label: 'Transactions', icon: IconArrowsExchange },
    ],
    children: <PageHeader title="Imports" />,
  },
};
