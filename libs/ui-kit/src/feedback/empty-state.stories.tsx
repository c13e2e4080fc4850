import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconSearch } from '@tabler/icons-react';
import { t } from 'i18next';
import { LONG_NAME, LONG_TEXT, phrase } from '../stories';
import { EmptyState } from './empty-state';

const meta = {
  title: 'Feedback/EmptyState',
  component: EmptyState,
  args: {
    title: phrase('transactions.empty.nothingYet'),
    description: phrase('transactions.empty.nothingYetHint'),
    tone: 'neutral',
    isPage: false,
  },
  argTypes: {
    tone: { control: 'inline-radio', options: ['neutral', 'failed'] },
    description: { control: 'text' },
    icon: { control: false },
    action: { control: false },
  },
} satisfies Meta<typeof EmptyState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NothingYet: Story = {};

export const NothingMatches: Story = {
  args: { title: phrase('transactions.empty.noMatches'), description: '', icon: IconSearch },
  render: (args) => (
    <EmptyState
      {...args}
      action={<Button variant="default">{t('table.filters.clearAll')}</Button>}
    />
  ),
};

export const WholePage: Story = {
  args: {
    isPage: true,
    title: phrase('shell.notFound.title'),
    description: phrase('shell.notFound.message'),
  },
};

export const LongText: Story = { args: { title: LONG_NAME, description: LONG_TEXT } };
