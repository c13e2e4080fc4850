import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { AmountFilter } from './amount-filter';

const meta = {
  title: 'Filters/AmountFilter',
  component: AmountFilter,
  args: {
    label: phrase('transactions.filters.amount'),
    hint: phrase('transactions.filters.amountHint'),
    range: { min: '-5000', max: '25000' },
    onChange: fn(),
  },
  decorators: [editable('range')],
} satisfies Meta<typeof AmountFilter>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Between: Story = {};

export const AtLeast: Story = { args: { range: { min: '1000000' } } };

export const Unset: Story = { args: { range: {} } };

export const Open: Story = { play: openPopover };
