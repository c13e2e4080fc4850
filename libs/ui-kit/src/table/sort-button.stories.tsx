import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { phrase } from '../stories';
import { SortButton } from './sort-button';

const meta = {
  title: 'Table/SortButton',
  component: SortButton,
  args: { label: phrase('transactions.filters.amount'), order: false, onClick: fn() },
  argTypes: { order: { control: 'inline-radio', options: [false, 'asc', 'desc'] } },
} satisfies Meta<typeof SortButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unsorted: Story = {};

export const Ascending: Story = { args: { order: 'asc' } };

export const Descending: Story = { args: { order: 'desc' } };
