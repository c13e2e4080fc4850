import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  IconArrowsExchange,
  IconLayoutDashboard,
  IconLink,
  IconReceipt,
} from '@tabler/icons-react';
import { t } from 'i18next';
import { BANK, LOGO, LONG_NAME, phrase } from '../stories';
import { AppFrame } from './app-frame';
import { PageHeader } from './page-header';

const group = phrase('shell.navigation.invoicing');

const LINKS = [
  { to: '/', label: phrase('shell.navigation.dashboard'), icon: IconLayoutDashboard },
  { to: '/transactions', label: phrase('shell.navigation.transactions'), icon: IconArrowsExchange },
  { to: '/orders', label: phrase('shell.navigation.orders'), icon: IconReceipt, group },
  { to: '/payment-links', label: phrase('shell.navigation.paymentLinks'), icon: IconLink, group },
];

const meta = {
  title: 'Shell/AppFrame',
  component: AppFrame,
  args: {
    brand: { name: BANK, caption: phrase('shell.applications.merchant') },
    links: LINKS,
    children: null,
  },
  parameters: { layout: 'fullscreen' },
  argTypes: {
    links: { control: false },
    scope: { control: false },
    search: { control: false },
    bell: { control: false },
    account: { control: false },
    children: { control: false },
  },
  render: (args) => (
    <AppFrame {...args}>
      <PageHeader title={t('shell.navigation.dashboard')} />
    </AppFrame>
  ),
} satisfies Meta<typeof AppFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const MerchantPortal: Story = {};

export const LongText: Story = {
  args: {
    brand: { name: LONG_NAME, logoUrl: LOGO },
    links: [...LINKS, { to: '/long', label: LONG_NAME, icon: IconLink }],
  },
};
