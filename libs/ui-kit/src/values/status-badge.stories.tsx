import type { Meta, StoryObj } from '@storybook/react-vite';
import { phrase } from '../stories';
import { StatusBadge } from './status-badge';

const meta = {
  title: 'Values/StatusBadge',
  component: StatusBadge,
  args: { tone: 'done', children: phrase('reports.paymentLinks.choices.status.PAID') },
  argTypes: {
    tone: { control: 'inline-radio', options: ['done', 'waiting', 'failed', 'ended', 'neutral'] },
    children: { control: 'text' },
  },
} satisfies Meta<typeof StatusBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Done: Story = {};

export const Waiting: Story = {
  args: { tone: 'waiting', children: phrase('reports.paymentLinks.choices.status.PENDING') },
};

export const Failed: Story = {
  args: { tone: 'failed', children: phrase('applicationWords.verdicts.REJECTED') },
};

export const Ended: Story = {
  args: { tone: 'ended', children: phrase('reports.paymentLinks.choices.status.EXPIRED') },
};

export const Neutral: Story = {
  args: {
    tone: 'neutral',
    children: phrase('reports.paymentLinks.choices.status.PARTIALLY_REFUNDED'),
  },
};
