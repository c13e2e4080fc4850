import type { Meta, StoryObj } from '@storybook/react-vite';
import { StatusBadge } from './status-badge';

const meta = { title: 'Values/StatusBadge', component: StatusBadge } satisfies Meta<
  typeof StatusBadge
>;
export default meta;

export const Done: StoryObj<typeof meta> = { args: { tone: 'done', children: 'Paid' } };

export const Waiting: StoryObj<typeof meta> = { args: { tone: 'waiting', children: 'Pending' } };

export const Failed: StoryObj<typeof meta> = { args: { tone: 'failed', children: 'Rejected' } };

export const Ended: StoryObj<typeof meta> = { args: { tone: 'ended', children: 'Expired' } };

export const Neutral: StoryObj<typeof meta> = { args: { tone: 'neutral', children: 'Sale' } };
