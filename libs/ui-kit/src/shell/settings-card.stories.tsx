import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { DetailList } from '../detail/detail-list';
import { LONG_NAME, LONG_TEXT, phrase, within } from '../stories';
import { StatusBadge } from '../values/status-badge';
import { SettingsCard } from './settings-card';

const meta = {
  title: 'Shell/SettingsCard',
  component: SettingsCard,
  args: {
    title: phrase('profile.twoStep.title'),
    description: phrase('profile.twoStep.description'),
  },
  decorators: [within(720)],
  argTypes: {
    status: { control: false },
    actions: { control: false },
    children: { control: false },
  },
} satisfies Meta<typeof SettingsCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithStatus: Story = {
  render: (args) => (
    <SettingsCard
      {...args}
      status={<StatusBadge tone="done">{t('profile.twoStep.on')}</StatusBadge>}
      actions={<Button variant="default">{t('profile.twoStep.turnOff.action')}</Button>}
    />
  ),
};

export const WithDetails: Story = {
  args: { title: phrase('profile.details.title'), description: '' },
  render: (args) => (
    <SettingsCard {...args}>
      <DetailList items={[{ label: t('auth.email'), value: 'zainab@market.example' }]} />
    </SettingsCard>
  ),
};

export const LongText: Story = {
  ...WithStatus,
  args: { title: LONG_NAME, description: LONG_TEXT },
};
