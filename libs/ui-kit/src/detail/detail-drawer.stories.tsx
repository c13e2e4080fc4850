import { Text } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { t } from 'i18next';
import { fn } from 'storybook/test';
import { ErrorState } from '../feedback/error-state';
import { LoadingPlaceholder } from '../feedback/loading-placeholder';
import { closable, LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { Money } from '../values/money';
import { DetailDrawer } from './detail-drawer';

const meta = {
  title: 'Detail/DetailDrawer',
  component: DetailDrawer,
  args: {
    title: phrase('transactions.detail.title'),
    isOpen: true,
    width: 480,
    onClose: fn(),
    children: (
      <Text fz={28} fw={600}>
        <Money amount="12750.000" currency="IQD" />
      </Text>
    ),
  },
  decorators: [closable('isOpen')],
  argTypes: { children: { control: false } },
} satisfies Meta<typeof DetailDrawer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Loading: Story = { args: { children: <LoadingPlaceholder /> } };

export const Failed: Story = {
  render: (args) => (
    <DetailDrawer {...args}>
      <ErrorState message={t('common.offline')} onRetry={fn()} />
    </DetailDrawer>
  ),
};

export const LongText: Story = { args: { title: LONG_NAME, children: LONG_TEXT } };
