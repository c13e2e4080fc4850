import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { DetailList } from '../detail/detail-list';
import { StatusBadge } from '../values/status-badge';
import { SettingsCard } from './settings-card';

const meta = {
  title: 'Shell/SettingsCard',
  component: SettingsCard,
  args: {
    title: 'Two-step sign-in',
    description: 'Signing in also takes a code from your phone.',
    actions: <Button variant="default">Turn off</Button>,
  },
} satisfies Meta<typeof SettingsCard>;
export default meta;

export const WithStatus: StoryObj<typeof meta> = {
  args: { status: <StatusBadge tone="done">On</StatusBadge> },
};

export const WithDetails: StoryObj<typeof meta> = {
  args: { children: <DetailList items={[{ label: 'Method', value: 'Authenticator app' }]} /> },
};
