import type { Meta, StoryObj } from '@storybook/react-vite';
import { TRANSACTION_TYPES } from '@tajir/contracts';
import { fn } from 'storybook/test';
import { editable, LONG_NAME, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { ChoiceFilter } from './choice-filter';

const TERMINALS = Array.from({ length: 20 }, (_, index) => String(10000101 + index)).map(
  (value) => ({ value, label: value }),
);

const meta = {
  title: 'Filters/ChoiceFilter',
  component: ChoiceFilter,
  args: {
    label: phrase('transactions.filters.type'),
    options: TRANSACTION_TYPES.map((value) => ({
      value,
      label: phrase(`reports.transactions.choices.type.${value}`),
    })),
    values: ['refund'],
    onChange: fn(),
  },
  decorators: [editable('values')],
} satisfies Meta<typeof ChoiceFilter>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneChosen: Story = {};

export const SeveralChosen: Story = { args: { values: ['sale', 'refund', 'chargeback'] } };

export const Unset: Story = { args: { values: [] } };

export const Open: Story = { play: openPopover };

export const Searchable: Story = {
  args: { label: phrase('transactions.filters.terminal'), options: TERMINALS, values: [] },
  play: openPopover,
};

export const NoOptions: Story = { args: { options: [], values: [] }, play: openPopover };

export const LongText: Story = {
  args: {
    label: phrase('transactions.merchant.label'),
    options: [{ value: 'long', label: LONG_NAME }],
    values: ['long'],
  },
};
