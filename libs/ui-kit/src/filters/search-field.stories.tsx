import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable, LONG_NAME, phrase, within } from '../stories';
import { SearchField } from './search-field';

const meta = {
  title: 'Filters/SearchField',
  component: SearchField,
  args: { label: phrase('transactions.search'), value: '', onChange: fn() },
  decorators: [editable(), within(416)],
} satisfies Meta<typeof SearchField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Typed: Story = { args: { value: '000731942058' } };

export const LongText: Story = { args: { value: LONG_NAME } };
