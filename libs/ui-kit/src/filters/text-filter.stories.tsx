import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable, phrase } from '../stories';
import { openPopover } from '../stories/open-popover';
import { TextFilter } from './text-filter';

const meta = {
  title: 'Filters/TextFilter',
  component: TextFilter,
  args: { label: phrase('transactions.filters.terminal'), value: '10000103', onChange: fn() },
  decorators: [editable()],
  argTypes: { value: { control: 'text' } },
} satisfies Meta<typeof TextFilter>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chosen: Story = {};

export const Unset: Story = { args: { value: undefined } };

export const Open: Story = { play: openPopover };
